import { setNotNull, setPrimaryKey } from '#core/db/columns'
import type { Migration } from '#core/db/migrate'
import type { FeedKind } from '#schemas/features/sources/options'

export interface SourceState {
  /** The name of a data source, `feed:` and a document's id, or `file:` and a hash for an imported feed. */
  id: string
  /** The primary URL that was configured at the last attempt. */
  askedUrl: string | null
  attemptedAt: string | null
  succeededAt: string | null
  failedAt: string | null
  error: string | null
  /** The URL of the stored data. `etag` and `lastModified` are valid only for it. */
  url: string | null
  etag: string | null
  lastModified: string | null
  /** The date that the data declares. */
  asOf: string | null
  count: number | null
  /** Identifies the current rows of `sourceParts`. */
  revision: string | null
  /** Changes whenever the public data does, so that other processes can detect it. */
  stamp: string | null
  /** The feed's own title and kind, for feeds that have no document in the CMS. */
  title: string | null
  kind: FeedKind | null
}

declare module '#core/db/tables' {
  interface Tables {
    sourceStates: SourceState
    sourceParts: { source: string; revision: string; part: string; text: string }
  }
}

export const createSourceTables: Migration = async ({ schema }) => {
  await schema
    .createTable('sourceStates')
    .addColumn('id', 'text', setPrimaryKey)
    .addColumn('askedUrl', 'text')
    .addColumn('attemptedAt', 'text')
    .addColumn('succeededAt', 'text')
    .addColumn('failedAt', 'text')
    .addColumn('error', 'text')
    .addColumn('url', 'text')
    .addColumn('etag', 'text')
    .addColumn('lastModified', 'text')
    .addColumn('asOf', 'text')
    .addColumn('count', 'integer')
    .addColumn('revision', 'text')
    .addColumn('stamp', 'text')
    .addColumn('title', 'text')
    .addColumn('kind', 'text')
    .execute()
  await schema
    .createTable('sourceParts')
    .addColumn('source', 'text', setNotNull)
    .addColumn('revision', 'text', setNotNull)
    .addColumn('part', 'text', setNotNull)
    .addColumn('text', 'text', setNotNull)
    .addPrimaryKeyConstraint('sourcePartsKey', ['source', 'revision', 'part'])
    .execute()
}
