import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import type { RouteHandle } from '#core/lib/route-handle'
import { CoursesPage, type CoursesData } from '#web/features/resources/courses-page'
import { loadCourses } from '#web/features/resources/resources.server'
import { usePageData } from '#web/lib/page-data'

export { buildHeaderMeta as meta } from '#web/lib/meta'
export { shouldRevalidateIgnoringQuery as shouldRevalidate } from '#web/lib/page-data'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['search', 'level', 'category'] }

export function loader({ context: { site } }: LoaderFunctionArgs): CoursesData {
  return loadCourses(site.content)
}

export default function Route(): ReactNode {
  return <CoursesPage {...usePageData<typeof loader>()} />
}
