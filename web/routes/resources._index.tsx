import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import type { RouteHandle } from '#core/lib/route-handle'
import { ResourceHubPage, type ResourceHubData } from '#web/features/resources/hub-page'
import { loadResourceHub } from '#web/features/resources/resources.server'
import { usePageData } from '#web/lib/page-data'

export { buildHeaderMeta as meta } from '#web/lib/meta'
export { shouldRevalidateIgnoringQuery as shouldRevalidate } from '#web/lib/page-data'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['type', 'difficulty'] }

export function loader({ context: { site } }: LoaderFunctionArgs): ResourceHubData {
  return loadResourceHub(site.content)
}

export default function Route(): ReactNode {
  return <ResourceHubPage {...usePageData<typeof loader>()} />
}
