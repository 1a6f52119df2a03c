import type { StudioFeature } from '#studio/features/feature'
import { InboxTool } from './inbox-tool'

export const enquiriesStudioFeature: StudioFeature = {
  tools: [{ name: 'inbox', title: 'Inbox', component: InboxTool, area: 'audience' }],
}
