import type { StudioFeature } from '#studio/features/feature'
import { SourcesTool } from './sources-tool'

export const sourcesStudioFeature: StudioFeature = {
  tools: [{ name: 'sources', title: 'Sources', component: SourcesTool, area: 'sources' }],
}
