import type { LoaderFunctionArgs } from '@remix-run/node'
import type { RouteHandle } from '#core/lib/route-handle'
import { buildPodcastFeed } from '#web/features/podcasts/feed.server'
import { createXmlResponse } from '#web/lib/xml.server'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

export async function loader({ context }: LoaderFunctionArgs): Promise<Response> {
  return createXmlResponse(await buildPodcastFeed(context.site), 'application/rss+xml')
}
