import { loadIntelligence, requireCompleteIntelligence } from '#core/features/threats/intelligence'
import type { RouteHandle } from '#core/lib/route-handle'
import { THREAT_ORIGINS } from '#schemas/features/threats/options'
import { createFilteredResponse } from '#web/features/threats/api.server'
import { createApiHandler } from '#web/lib/api-handler.server'

export const handle: RouteHandle = {
  cache: 'short',
  queryParameters: ['limit', 'offset', 'type', 'severity', 'origin', 'id'],
}

export const loader = createApiHandler(async ({ request, context }) =>
  createFilteredResponse(
    request,
    requireCompleteIntelligence(await loadIntelligence(context.site)).threats,
    THREAT_ORIGINS,
  ),
)
