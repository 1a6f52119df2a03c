import type { StudioFeature } from '#studio/features/feature'
import { ChallengeTool } from './challenge-tool'
import { QuestionResults } from './question-results'

export const challengeStudioFeature: StudioFeature = {
  tools: [{ name: 'challenge', title: 'Challenge', component: ChallengeTool, area: 'challenge' }],
  views: { assessment: [{ title: 'Results', component: QuestionResults }] },
}
