import type { LoaderFunctionArgs } from '@remix-run/node'
import { getSingleton } from '#core/catalog/content'
import type { RouteHandle } from '#core/lib/route-handle'
import { DAY, getIsoTimeAfter } from '#core/lib/time'
import { buildContactPath } from '#web/features/enquiries/contact-link'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

/** RFC 9116. The contact form is always available, so `Expires` is computed per request. */
export function loader({ context: { site } }: LoaderFunctionArgs): Response {
  const { securityEmail } = getSingleton(site.content, 'siteSettings')
  const lines = [
    ...(securityEmail ? [`Contact: mailto:${securityEmail}`] : []),
    `Contact: ${site.url}${buildContactPath('platform-support', 'Security report')}`,
    `Expires: ${getIsoTimeAfter(180 * DAY).slice(0, 10)}T00:00:00Z`,
    `Canonical: ${site.url}/.well-known/security.txt`,
  ]
  return new Response(`${lines.join('\n')}\n`, { headers: { 'content-type': 'text/plain; charset=utf-8' } })
}
