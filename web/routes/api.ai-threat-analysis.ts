import { analyzeThreats } from '#core/features/threats/analysis'
import { loadIntelligence, requireCompleteIntelligence } from '#core/features/threats/intelligence'
import type { RouteHandle } from '#core/lib/route-handle'
import { createApiHandler } from '#web/lib/api-handler.server'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

export const loader = createApiHandler(async ({ context: { site } }) =>
  analyzeThreats(requireCompleteIntelligence(await loadIntelligence(site)), site.content.now),
)
