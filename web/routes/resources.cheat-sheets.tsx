import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import { getSingleton } from '#core/catalog/content'
import { listCheatSheets } from '#core/features/resources/cheat-sheets'
import type { RouteHandle } from '#core/lib/route-handle'
import { CheatSheetsPage, type CheatSheetsData } from '#web/features/resources/cheat-sheets-page'
import { usePageData } from '#web/lib/page-data'

export { buildHeaderMeta as meta } from '#web/lib/meta'
export { shouldRevalidateIgnoringQuery as shouldRevalidate } from '#web/lib/page-data'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['search', 'category', 'difficulty'] }

export async function loader({ context: { site } }: LoaderFunctionArgs): Promise<CheatSheetsData> {
  const pageContent = getSingleton(site.content, 'resourcesPage')
  return {
    header: pageContent.cheatSheets,
    sheets: await listCheatSheets(site),
    collections: { heading: pageContent.collectionsHeading, linkCards: pageContent.collections },
  }
}

export default function Route(): ReactNode {
  return <CheatSheetsPage {...usePageData<typeof loader>()} />
}
