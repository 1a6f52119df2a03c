import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import { getSingleton } from '#core/catalog/content'
import { listTerms } from '#core/features/resources/glossary'
import type { RouteHandle } from '#core/lib/route-handle'
import { GlossaryPage, type GlossaryData } from '#web/features/resources/glossary-page'
import { usePageData } from '#web/lib/page-data'

export { buildHeaderMeta as meta } from '#web/lib/meta'
export { shouldRevalidateIgnoringQuery as shouldRevalidate } from '#web/lib/page-data'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['search', 'category', 'letter'] }

export function loader({ context: { site } }: LoaderFunctionArgs): GlossaryData {
  const { glossary, quickReference } = getSingleton(site.content, 'resourcesPage')
  return { header: glossary, quickReference, terms: listTerms(site.content) }
}

export default function Route(): ReactNode {
  return <GlossaryPage {...usePageData<typeof loader>()} />
}
