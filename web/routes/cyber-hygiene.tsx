import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import { getSingleton } from '#core/catalog/content'
import { listHygieneItems } from '#core/features/hygiene/assessment'
import type { RouteHandle } from '#core/lib/route-handle'
import { ChecklistPage, type ChecklistData } from '#web/features/hygiene/checklist-page'
import { usePageData } from '#web/lib/page-data'

export { buildHeaderMeta as meta } from '#web/lib/meta'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

export function loader({ context: { site } }: LoaderFunctionArgs): ChecklistData {
  const { header, checklist, why, reasons } = getSingleton(site.content, 'hygienePage')
  const items = listHygieneItems(site.content).map(({ weight, steps, guide, ...item }) => item)
  return { header, checklist, why, reasons, items }
}

export default function Route(): ReactNode {
  return <ChecklistPage {...usePageData<typeof loader>()} />
}
