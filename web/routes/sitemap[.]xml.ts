import type { LoaderFunctionArgs } from '@remix-run/node'
import type { RouteHandle } from '#core/lib/route-handle'
import { buildSitemap } from '#web/features/syndication/sitemap.server'
import { getSearchParams } from '#web/lib/query-string'
import { createXmlResponse } from '#web/lib/xml.server'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['part'] }

export async function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  return createXmlResponse(await buildSitemap(context.site, getSearchParams(request).get('part')))
}
