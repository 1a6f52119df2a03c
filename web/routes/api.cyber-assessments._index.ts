import { listEntries } from '#core/catalog/content'
import { toAssessment } from '#core/features/challenge/questions'
import type { RouteHandle } from '#core/lib/route-handle'
import { createApiHandler } from '#web/lib/api-handler.server'
import { createPaginatedResponse } from '#web/lib/api-list.server'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['limit', 'offset'] }

export const loader = createApiHandler(({ request, context: { site } }) =>
  createPaginatedResponse(request, listEntries(site.content, 'assessment').map(toAssessment)),
)
