import { setNotNull, setPrimaryKey } from '#core/db/columns'
import type { Migration } from '#core/db/migrate'
import type { Category } from '#schemas/options'

export interface FeedItemRow {
  id: string
  sourceId: string
  /** Shared by the duplicates of one item in several feeds. */
  storyKey: string
  title: string
  publishedAt: string
  /** The FeedItem, as JSON. */
  item: string
  firstSeenAt: string
  updatedAt: string
  /** When the item was first missing from its feed. */
  droppedAt: string | null
  /** `hidden` and `category` are set by editors, and survive any change in the feed. */
  hidden: 0 | 1
  category: Category | null
}

declare module '#core/db/tables' {
  interface Tables {
    feedItems: FeedItemRow
  }
}

export const createFeedTables: Migration = async ({ schema }) => {
  await schema
    .createTable('feedItems')
    .addColumn('id', 'text', setPrimaryKey)
    .addColumn('sourceId', 'text', setNotNull)
    .addColumn('storyKey', 'text', setNotNull)
    .addColumn('title', 'text', setNotNull)
    .addColumn('publishedAt', 'text', setNotNull)
    .addColumn('firstSeenAt', 'text', setNotNull)
    .addColumn('updatedAt', 'text', setNotNull)
    .addColumn('droppedAt', 'text')
    .addColumn('hidden', 'integer', setNotNull)
    .addColumn('category', 'text')
    .addColumn('item', 'text', setNotNull)
    .execute()
  await schema.createIndex('feedItemsBySource').on('feedItems').columns(['sourceId', 'id']).execute()
  await schema.createIndex('feedItemsByStory').on('feedItems').column('storyKey').execute()
  await schema.createIndex('feedItemsByDate').on('feedItems').column('publishedAt').execute()
}
