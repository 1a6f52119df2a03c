import type { StudioFeature } from '#studio/features/feature'
import { MailTool } from './mail-tool'

export const audienceStudioFeature: StudioFeature = {
  tools: [{ name: 'mail', title: 'Mail', component: MailTool, area: 'audience' }],
}
