import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import { getSingleton } from '#core/catalog/content'
import { loadIntelligence } from '#core/features/threats/intelligence'
import type { RouteHandle } from '#core/lib/route-handle'
import { RulesPage, type RulesPageData } from '#web/features/threats/rules-page'
import { usePageData } from '#web/lib/page-data'

export { buildHeaderMeta as meta } from '#web/lib/meta'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

export async function loader({ context: { site } }: LoaderFunctionArgs): Promise<RulesPageData> {
  const { credits } = await loadIntelligence(site)
  return { header: getSingleton(site.content, 'threatPage').rules, incidentCredit: credits.incidents }
}

export default function Route(): ReactNode {
  return <RulesPage {...usePageData<typeof loader>()} />
}
