import type { LoaderFunctionArgs } from '@remix-run/node'
import type { RouteHandle } from '#core/lib/route-handle'
import { buildArticleFeed } from '#web/features/syndication/feed.server'
import { createXmlResponse } from '#web/features/syndication/xml.server'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

export function loader({ context }: LoaderFunctionArgs): Response {
  return createXmlResponse(buildArticleFeed(context.site), 'application/rss+xml')
}
