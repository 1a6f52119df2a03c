import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import type { RouteHandle } from '#core/lib/route-handle'
import { PodcastsPage } from '#web/features/podcasts/podcasts-page'
import { loadPodcasts, type PodcastsData } from '#web/features/podcasts/podcasts.server'
import { usePageData } from '#web/lib/page-data'
import { getSearchParams } from '#web/lib/query-string'

export { buildHeaderMeta as meta } from '#web/lib/meta'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['page'] }

export function loader({ request, context }: LoaderFunctionArgs): Promise<PodcastsData> {
  return loadPodcasts(context.site, getSearchParams(request).get('page'))
}

export default function Route(): ReactNode {
  return <PodcastsPage {...usePageData<typeof loader>()} />
}
