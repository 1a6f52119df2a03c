import { listLiveUpdates } from '#core/features/threats/live-updates'
import type { RouteHandle } from '#core/lib/route-handle'
import { createApiHandler } from '#web/lib/api-handler.server'
import { parsePagination } from '#web/lib/api-list.server'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['limit'] }

export const loader = createApiHandler(({ request, context }) =>
  listLiveUpdates(context.site, parsePagination(request).limit),
)
