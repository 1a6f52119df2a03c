import { listEntries } from '#core/catalog/content'
import type { RouteHandle } from '#core/lib/route-handle'
import { createApiHandler } from '#web/lib/api-handler.server'
import { createPaginatedResponse } from '#web/lib/api-list.server'
import { pickFields } from '#web/lib/pick'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['limit', 'offset'] }

const PUBLIC_FIELDS = [
  'id',
  'type',
  'difficulty',
  'title',
  'description',
  'provider',
  'price',
  'url',
] as const

export const loader = createApiHandler(({ request, context: { site } }) => {
  const resources = listEntries(site.content, 'resource').map((resource) =>
    pickFields(resource, PUBLIC_FIELDS),
  )
  return createPaginatedResponse(request, resources)
})
