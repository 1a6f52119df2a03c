import { setNotNull, setPrimaryKey } from '#core/db/columns'
import type { Migration } from '#core/db/migrate'

/** The approval to publish one version of a document. Only the server writes it, so a writer cannot forge it. */
export interface ScheduleRow {
  documentId: string
  publishAt: string
  /** The document to publish, as JSON. */
  snapshot: string
  /** The draft's revision on scheduling. A different one has later edits, which stay a draft. */
  draftRevision: string
  /** The revision that the snapshot may replace, or null if nothing was published. */
  publishedRevision: string | null
  nextAttemptAt: string
  lastError: string | null
}

declare module '#core/db/tables' {
  interface Tables {
    publicationSchedules: ScheduleRow
  }
}

export const createScheduleTables: Migration = (db) =>
  db.schema
    .createTable('publicationSchedules')
    .addColumn('documentId', 'text', setPrimaryKey)
    .addColumn('publishAt', 'text', setNotNull)
    .addColumn('snapshot', 'text', setNotNull)
    .addColumn('draftRevision', 'text', setNotNull)
    .addColumn('publishedRevision', 'text')
    .addColumn('nextAttemptAt', 'text', setNotNull)
    .addColumn('lastError', 'text')
    .execute()
