import type { RouteHandle } from '#core/lib/route-handle'
import { buildVulnerabilityFeed } from '#web/features/threats/vulnerabilities/feed.server'
import { createApiHandler } from '#web/lib/api-handler.server'
import { getSearchParams } from '#web/lib/query-string'
import { createXmlResponse } from '#web/lib/xml.server'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['vendors'] }

export const loader = createApiHandler(async ({ request, context }) =>
  createXmlResponse(
    await buildVulnerabilityFeed(context.site, getSearchParams(request)),
    'application/rss+xml',
  ),
)
