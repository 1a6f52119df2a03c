import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import { getSingleton } from '#core/catalog/content'
import { listRoles } from '#core/features/careers/roles'
import type { RouteHandle } from '#core/lib/route-handle'
import { CareerPage, type CareerData } from '#web/features/careers/career-page'
import { usePageData } from '#web/lib/page-data'

export { buildHeaderMeta as meta } from '#web/lib/meta'
export { shouldRevalidateIgnoringQuery as shouldRevalidate } from '#web/lib/page-data'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['search', 'category', 'level'] }

export function loader({ context: { site } }: LoaderFunctionArgs): CareerData {
  return { ...getSingleton(site.content, 'careerPage'), roles: listRoles(site.content) }
}

export default function Route(): ReactNode {
  return <CareerPage {...usePageData<typeof loader>()} />
}
