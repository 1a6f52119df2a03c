import type { StudioFeature } from '#studio/features/feature'
import { ImportTool } from './import-tool'

export const importsStudioFeature: StudioFeature = {
  tools: [{ name: 'import', title: 'Import', component: ImportTool, area: 'imports' }],
}
