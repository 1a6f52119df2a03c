import { setNotNull, setPrimaryKey } from '#core/db/columns'
import type { Database } from '#core/db/database'
import type { Migration } from '#core/db/migrate'
import { consumeRateLimit } from '#core/db/rate-limits'
import { HOUR } from '#core/lib/time'

declare module '#core/db/tables' {
  interface Tables {
    downloads: { documentId: string; count: number }
  }
}

export const createDownloadTables: Migration = (db) =>
  db.schema
    .createTable('downloads')
    .addColumn('documentId', 'text', setPrimaryKey)
    .addColumn('count', 'integer', setNotNull)
    .execute()

/** A client over the rate limit is still served, but its downloads are not counted. */
export async function recordDownload(db: Database, documentId: string, client: string): Promise<void> {
  if (
    !(await consumeRateLimit(db, {
      key: `download ${documentId} from ${client}`,
      maxCount: 30,
      windowMs: HOUR,
    }))
  )
    return
  await db
    .insertInto('downloads')
    .values({ documentId, count: 1 })
    .onConflict((conflict) =>
      conflict.column('documentId').doUpdateSet((sql) => ({ count: sql('downloads.count', '+', 1) })),
    )
    .execute()
}

/** Returns the counts by document id. A document with no downloads has no entry. */
export async function getDownloadCounts(db: Database): Promise<Map<string, number>> {
  const rows = await db.selectFrom('downloads').selectAll().execute()
  return new Map(rows.map(({ documentId, count }) => [documentId, count]))
}
