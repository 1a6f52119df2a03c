import type { Database } from '#core/db/database'
import { getPublicationTime, type FeedItem } from '#core/features/sources/item'
import { markSourceChanged, readSourceStates } from '#core/features/sources/states'
import { forEachBatch, readAllPages } from '#core/lib/batches'
import { computeSha256 } from '#core/lib/secrets'
import { DAY, getIsoTimeAfter } from '#core/lib/time'
import { computeItemFingerprint, getDeduplicationKey, matchFeedItems } from './identity'
import type { FeedItemRow } from './tables'

const ROWS_PER_COMMIT = 100
const DROPPED_ITEM_TTL_MS = 30 * DAY
const STALE_SOURCE_TTL_MS = 90 * DAY

/** A document id cannot contain a tilde, so an item's id never collides with an article's. */
const EXTERNAL_ID_PREFIX = 'feed~'

interface StoredItem {
  id: string
  row: FeedItemRow
  item: FeedItem
}

function listStoredItems(db: Database, sourceId: string): Promise<StoredItem[]> {
  const query = db
    .selectFrom('feedItems')
    .selectAll()
    .where('sourceId', '=', sourceId)
    .orderBy('id')
    .limit(500)
  return readAllPages(async (afterId) =>
    (await query.where('id', '>', afterId).execute()).map((row) => ({
      id: row.id,
      row,
      item: JSON.parse(row.item) as FeedItem,
    })),
  )
}

function toRow(
  sourceId: string,
  item: FeedItem,
  existing: FeedItemRow | undefined,
  now: string,
): FeedItemRow {
  const firstSeenAt = existing?.firstSeenAt ?? now
  const publishedAt = getPublicationTime(item, firstSeenAt)
  // Deterministic, so two processes that fetch a feed concurrently insert each item once.
  const hash = Buffer.from(
    computeSha256(`${sourceId}\n${computeItemFingerprint(item)}`),
    'base64url',
  ).toString('hex')
  return {
    id: existing?.id ?? EXTERNAL_ID_PREFIX + hash.slice(0, 20),
    sourceId,
    storyKey: computeSha256(getDeduplicationKey(item)),
    title: item.title,
    // Keeps the earlier date, since some feeds date every item with the time of the request.
    publishedAt: existing && existing.publishedAt < publishedAt ? existing.publishedAt : publishedAt,
    item: JSON.stringify(item),
    firstSeenAt,
    updatedAt: now,
    droppedAt: null,
    hidden: 0,
    category: null,
  }
}

/** A new duplicate inherits `hidden` and `category` from an item that an editor has moderated. */
async function applyModeration(db: Database, rows: FeedItemRow[]): Promise<FeedItemRow[]> {
  const deduplicationKeys = rows.map((row) => row.storyKey)
  const moderatedRows = await db
    .selectFrom('feedItems')
    .select(['storyKey', 'hidden', 'category'])
    .where('storyKey', 'in', deduplicationKeys)
    .where((sql) => sql('hidden', '=', 1).or('category', 'is not', null))
    .execute()
  const edits = new Map(moderatedRows.map((edit) => [edit.storyKey, edit]))
  return rows.map((row) => ({ ...row, ...edits.get(row.storyKey) }))
}

/** Inserts new items, updates changed ones, and sets `droppedAt` on those that the feed no longer lists. */
export async function storeFeedItems(
  db: Database,
  sourceId: string,
  items: FeedItem[],
  now: string,
): Promise<void> {
  const storedItems = await listStoredItems(db, sourceId)
  const pairs = matchFeedItems(items, storedItems)
  await forEachBatch(items, ROWS_PER_COMMIT, async (batch) => {
    const rows = batch.flatMap((item) => {
      const existing = pairs.get(item)?.row
      const isUnchanged = existing && !existing.droppedAt && existing.item === JSON.stringify(item)
      return isUnchanged ? [] : toRow(sourceId, item, existing, now)
    })
    if (rows.length === 0) return
    await db
      .insertInto('feedItems')
      .values(await applyModeration(db, rows))
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet(({ ref }) => ({
          storyKey: ref('excluded.storyKey'),
          title: ref('excluded.title'),
          publishedAt: ref('excluded.publishedAt'),
          item: ref('excluded.item'),
          updatedAt: now,
          droppedAt: null,
        })),
      )
      .execute()
  })
  const matchedItems = new Set(pairs.values())
  const droppedIds = storedItems
    .filter((storedItem) => !matchedItems.has(storedItem) && !storedItem.row.droppedAt)
    .map(({ id }) => id)
  await forEachBatch(droppedIds, ROWS_PER_COMMIT, (ids) =>
    db.updateTable('feedItems').set({ droppedAt: now }).where('id', 'in', ids).execute(),
  )
}

/** An item that its feed still lists never expires, or the next fetch would insert it again as new. */
export async function expireFeedItems(db: Database, now: Date): Promise<void> {
  for (const { id, succeededAt, kind } of (await readSourceStates(db)).values()) {
    if (!kind) continue
    const isStale = (succeededAt ?? '') < getIsoTimeAfter(-STALE_SOURCE_TTL_MS, now)
    const sourceQuery = db.selectFrom('feedItems').select('id').where('sourceId', '=', id)
    const expiredQuery = isStale
      ? sourceQuery
      : sourceQuery.where('droppedAt', '<', getIsoTimeAfter(-DROPPED_ITEM_TTL_MS, now))
    const expiredIds = (await expiredQuery.execute()).map((row) => row.id)
    if (expiredIds.length === 0) continue
    // Clearing `url` disables the conditional request: a 304 response would not restore the deleted items.
    if (isStale)
      await db.updateTable('sourceStates').set({ url: null, count: 0 }).where('id', '=', id).execute()
    await forEachBatch(expiredIds, ROWS_PER_COMMIT, (ids) =>
      db.deleteFrom('feedItems').where('id', 'in', ids).execute(),
    )
    await markSourceChanged(db, id)
  }
}
