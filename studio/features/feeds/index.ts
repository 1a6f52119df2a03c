import type { StudioFeature } from '#studio/features/feature'
import { FeedItemsTool } from './feed-items-tool'

export const feedsStudioFeature: StudioFeature = {
  tools: [{ name: 'feed-items', title: 'Feed items', component: FeedItemsTool, area: 'feeds' }],
}
