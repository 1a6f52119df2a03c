import { randomUUID } from 'node:crypto'
import { sql } from 'kysely'
import { isPostgres, type Database } from './database'
import { getSiteState, setSiteState } from './site-state'

/** The value of `pendingScrub` once only the WAL is left to truncate. Any other value identifies a request. */
const VACUUMED = 'vacuumed'

/** Records that deleted rows must leave SQLite's files. Call it in the transaction that deletes them. */
export async function requestScrub(db: Database): Promise<void> {
  if (!isPostgres(db)) await setSiteState(db, 'pendingScrub', randomUUID())
}

/** Returns false if another process is using the WAL. Waiting for that would block the main thread. */
function tryTruncateWal(db: Database): Promise<boolean> {
  return db.connection().execute(async (connection) => {
    const { rows: timeouts } = await sql<{ timeout: number }>`pragma busy_timeout`.execute(connection)
    await sql`pragma busy_timeout = 0`.execute(connection)
    try {
      const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(connection)
      return rows[0]?.busy === 0
    } finally {
      await sql`pragma busy_timeout = ${sql.lit(timeouts[0]?.timeout)}`.execute(connection)
    }
  })
}

/** Empties the WAL, which holds earlier versions of pages, if a scrub is pending. */
export async function scrubWal(db: Database): Promise<void> {
  if (isPostgres(db) || !(await getSiteState(db, 'pendingScrub')) || !(await tryTruncateWal(db))) return
  await db.deleteFrom('siteState').where('name', '=', 'pendingScrub').where('value', '=', VACUUMED).execute()
}

/** Rewrites the file if a scrub is pending. `secure_delete` clears a deleted row, but not stale copies of it. */
export async function scrubDatabase(db: Database): Promise<void> {
  const requestId = isPostgres(db) ? undefined : await getSiteState(db, 'pendingScrub')
  if (requestId && requestId !== VACUUMED) {
    await sql`vacuum`.execute(db)
    await db
      .updateTable('siteState')
      .set({ value: VACUUMED })
      .where('name', '=', 'pendingScrub')
      .where('value', '=', requestId)
      .execute()
  }
  await scrubWal(db)
}
