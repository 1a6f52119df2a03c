import { lazy } from 'react'
import type { StudioFeature } from '#studio/features/feature'
import { StartTool } from './start-tool'

const GuideTool = lazy(async () => ({ default: (await import('./guide-tool')).GuideTool }))

export const editorialStudioFeature: StudioFeature = {
  tools: [
    { name: 'start', title: 'Start', component: StartTool, isDefault: true },
    { name: 'guide', title: 'Guide', component: GuideTool },
  ],
}
