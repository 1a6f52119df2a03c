import type { Catalog } from '#core/catalog/catalog'
import { getFeedSourceId, IMPORTED_ID_PREFIX } from '#core/features/sources/sources'
import type { SourceStates } from '#core/features/sources/states'
import type { FeedKind } from '#schemas/features/sources/options'
import type { Category } from '#schemas/options'

export interface Publisher {
  name: string
  kind: FeedKind
  category: Category
}

/** Returns the publishers by source id: enabled feeds, CISA and imported files. */
export function getPublishers(catalog: Catalog, states: SourceStates): Map<string, Publisher> {
  const publishers = new Map<string, Publisher>([
    ['cisa', { name: 'CISA', kind: 'news', category: 'threats' }],
  ])
  for (const { id, title, kind, category, enabled } of catalog.listEntries('feedSource'))
    if (enabled) publishers.set(getFeedSourceId(id), { name: title, kind, category })
  for (const { id, title, kind } of states.values())
    if (id.startsWith(IMPORTED_ID_PREFIX) && title && kind)
      publishers.set(id, { name: title, kind, category: 'news' })
  return publishers
}
