import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import { getSingleton } from '#core/catalog/content'
import { searchArticles } from '#core/features/articles/articles'
import { listUpcomingInterviews } from '#core/features/interviews/interviews'
import type { RouteHandle } from '#core/lib/route-handle'
import { InterviewsPage, type InterviewsData } from '#web/features/interviews/interviews-page'
import { usePageData } from '#web/lib/page-data'

export { buildHeaderMeta as meta } from '#web/lib/meta'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

export function loader({ context: { site } }: LoaderFunctionArgs): InterviewsData {
  return {
    ...getSingleton(site.content, 'interviewsPage'),
    upcomingInterviews: listUpcomingInterviews(site.content),
    past: searchArticles(site.content, '', { category: 'interview' }, { limit: 12 }),
  }
}

export default function Route(): ReactNode {
  return <InterviewsPage {...usePageData<typeof loader>()} />
}
