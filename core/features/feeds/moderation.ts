import * as z from 'zod'
import type { Catalog } from '#core/catalog/catalog'
import type { Database } from '#core/db/database'
import type { FeedItem } from '#core/features/sources/item'
import { markSourceChanged, readSourceStates } from '#core/features/sources/states'
import { BATCH_ROW_COUNT, readAllPages } from '#core/lib/batches'
import { AppError } from '#core/lib/errors'
import { parsePageNumber } from '#core/lib/paging'
import { foldText } from '#core/search/search-terms'
import type { FeedKind } from '#schemas/features/sources/options'
import { CATEGORIES, listOptionValues, type Category } from '#schemas/options'
import { selectFeedItems, type ItemQuery } from './item-queries'
import { getPublishers } from './publishers'

const PAGE_SIZE = 25

export interface ModeratedItem extends Pick<FeedItem, 'title' | 'excerpt' | 'url'> {
  id: string
  publisher: string
  kind: FeedKind
  publishedAt: string
  category: Category
  hidden: boolean
}

export interface ModeratedPage {
  items: ModeratedItem[]
  hasMore: boolean
}

/** Matches in JavaScript, because `lower()` and `like` fold only ASCII on SQLite and under PostgreSQL's C collation. */
async function findMatchingIds(items: ItemQuery, search: string): Promise<string[]> {
  const titles = items.select(['id', 'title', 'publishedAt']).orderBy('id').limit(BATCH_ROW_COUNT)
  const matches: { id: string; publishedAt: string }[] = []
  await readAllPages(async (afterId) => {
    const rows = await titles.where('id', '>', afterId).execute()
    matches.push(...rows.filter(({ title }) => foldText(title).includes(search)))
    return rows.slice(-1)
  })
  return matches.sort((a, b) => Date.parse(b.publishedAt) - Date.parse(a.publishedAt)).map(({ id }) => id)
}

export const moderationQuerySchema = z.object({
  search: z.string().optional(),
  page: z.string().transform(parsePageNumber).optional(),
  hidden: z
    .string()
    .transform((value) => value === 'true')
    .optional(),
})

/** Newest first, hidden ones included. `search` matches the headline, ignoring case and accents. */
export async function listModerationItems(
  db: Database,
  catalog: Catalog,
  query: z.output<typeof moderationQuerySchema>,
): Promise<ModeratedPage> {
  const publishers = getPublishers(catalog, await readSourceStates(db))
  const search = foldText((query.search ?? '').trim().slice(0, 200))
  const offset = ((query.page ?? 1) - 1) * PAGE_SIZE
  const candidates = selectFeedItems(db, publishers).$if(query.hidden ?? false, (itemQuery) =>
    itemQuery.where('hidden', '=', 1),
  )
  const matchingIds = search ? await findMatchingIds(candidates, search) : undefined
  const page = matchingIds
    ? candidates.where('id', 'in', matchingIds.slice(offset, offset + PAGE_SIZE + 1))
    : candidates.limit(PAGE_SIZE + 1).offset(offset)
  const rows = await page.selectAll().orderBy('publishedAt', 'desc').orderBy('id').execute()
  const items = rows.slice(0, PAGE_SIZE).flatMap(({ id, sourceId, publishedAt, category, hidden, item }) => {
    const { title, excerpt, url } = JSON.parse(item) as FeedItem
    const publisher = publishers.get(sourceId)
    if (!publisher) return []
    const edits = { category: category ?? publisher.category, hidden: hidden === 1 }
    return { id, title, excerpt, url, publishedAt, publisher: publisher.name, kind: publisher.kind, ...edits }
  })
  return { items, hasMore: rows.length > PAGE_SIZE }
}

export const moderationSchema = z.strictObject({
  hidden: z.boolean().optional(),
  category: z.enum(listOptionValues(CATEGORIES)).optional(),
})

/** Applies to every duplicate of the item, so that hiding one does not reveal another. */
export async function updateItemModeration(
  db: Database,
  id: string,
  { hidden, category }: z.output<typeof moderationSchema>,
): Promise<void> {
  const row = await db.selectFrom('feedItems').selectAll().where('id', '=', id).executeTakeFirst()
  if (!row) throw new AppError(404, 'not_found', 'There is no such item. It may have expired.')
  await db
    .updateTable('feedItems')
    .set({
      category,
      hidden: hidden === undefined ? undefined : hidden ? 1 : 0,
      updatedAt: new Date().toISOString(),
    })
    .where('storyKey', '=', row.storyKey)
    .execute()
  await markSourceChanged(db, row.sourceId)
}
