import type { StudioFeature } from '#studio/features/feature'
import { AudienceTool } from './audience-tool'
import { NewsletterTool } from './newsletter-tool'
import { SendView } from './send-view'

export const newsletterStudioFeature: StudioFeature = {
  tools: [
    { name: 'newsletter', title: 'Newsletter', component: NewsletterTool, area: 'audience' },
    { name: 'audience', title: 'Audience', component: AudienceTool, area: 'audience' },
  ],
  views: { newsletterIssue: [{ title: 'Preview and send', component: SendView }] },
}
