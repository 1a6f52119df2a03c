import type { Content } from '#core/catalog/content'
import { listHygieneItems } from '#core/features/hygiene/assessment'
import { getSearchParams } from '#web/lib/query-string'

/** Returns the ids in the `checked` query parameter, omitting items that no longer exist. */
export function parseCheckedIds(request: Request, content: Content): string[] {
  const requestedIds = getSearchParams(request).getAll('checked')
  return listHygieneItems(content).flatMap(({ id }) => (requestedIds.includes(id) ? id : []))
}
