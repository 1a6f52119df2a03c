import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import { getSingleton, listEntries } from '#core/catalog/content'
import type { RouteHandle } from '#core/lib/route-handle'
import { ToolsPage, type ToolsData } from '#web/features/resources/tools-page'
import { usePageData } from '#web/lib/page-data'

export { buildHeaderMeta as meta } from '#web/lib/meta'
export { shouldRevalidateIgnoringQuery as shouldRevalidate } from '#web/lib/page-data'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['search', 'category', 'type'] }

export function loader({ context: { site } }: LoaderFunctionArgs): ToolsData {
  const pageContent = getSingleton(site.content, 'resourcesPage')
  return {
    header: pageContent.tools,
    tools: listEntries(site.content, 'tool'),
    categories: { heading: pageContent.toolCategoriesHeading, linkCards: pageContent.toolCategories },
  }
}

export default function Route(): ReactNode {
  return <ToolsPage {...usePageData<typeof loader>()} />
}
