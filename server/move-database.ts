import { existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'kysely'
import { copyTables, hasRows, listTableNames } from '#core/db/copy-tables'
import { connectToDatabase, type Database } from '#core/db/database'
import { hasAdmin } from '#core/features/staff/first-admin'
import { AppError } from '#core/lib/errors'
import { openDatabase } from '#core/migrations/open-database'
import { SITE_DATABASE_FILE } from './storage/layout'
import { openSiteDatabase } from './data-directory'
import type { Settings } from './settings'

/** Tables that a server writes to merely by starting. */
const STARTUP_TABLES = [
  'leases',
  'rateLimits',
  'setupLinks',
  'slugs',
  'derived',
  'siteState',
  'backupFailures',
]

function getSqlitePath({ DATA_DIR }: Settings): string {
  return join(DATA_DIR, SITE_DATABASE_FILE)
}

/** SQLite exits WAL mode only if no other connection has the file open. That also checkpoints the WAL into the file. */
async function lockDatabaseExclusively(db: Database): Promise<void> {
  await sql`pragma busy_timeout = 0`.execute(db)
  await sql`pragma locking_mode = exclusive`.execute(db)
  await sql`pragma journal_mode = delete`.execute(db).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'SQLITE_BUSY') throw error
    throw new AppError(
      409,
      'in_use',
      'The site is running. Stop it first, or what it writes next would be left behind.',
    )
  })
}

async function assertDatabaseEmpty(db: Database): Promise<void> {
  for (const table of await listTableNames(db)) {
    if (STARTUP_TABLES.includes(table) || !(await hasRows(db, table))) continue
    const message = `The database of DATABASE_URL already holds data (in "${table}"). Use an empty one. Nothing was moved.`
    throw new AppError(409, 'not_empty', message)
  }
}

/** Copies site.sqlite into the database of DATABASE_URL, and renames the file so that nothing writes to it again. */
export async function moveDatabase(
  settings: Settings,
): Promise<{ rowCounts: Record<string, number>; archivedFile: string }> {
  const file = getSqlitePath(settings)
  if (!settings.DATABASE_URL)
    throw new AppError(
      400,
      'bad_setting',
      'Set DATABASE_URL to the PostgreSQL database that the data should move to.',
    )
  if (!existsSync(file)) throw new AppError(404, 'no_data', `There is no ${file} to move. Check DATA_DIR.`)

  const destination = await openDatabase(settings.DATABASE_URL)
  let source: Database | undefined
  try {
    await assertDatabaseEmpty(destination)
    source = await openSiteDatabase({ ...settings, DATABASE_URL: undefined })
    await lockDatabaseExclusively(source)
    const rowCounts = await copyTables(source, destination)
    const archivedFile = `${file}.moved-${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}`
    renameSync(file, archivedFile)
    return { rowCounts, archivedFile }
  } finally {
    await Promise.all([source?.destroy(), destination.destroy()])
  }
}

/** Setting DATABASE_URL alone would open an established site with no staff and no subscribers. */
export async function assertDatabaseMoved(settings: Settings, db: Database): Promise<void> {
  const file = getSqlitePath(settings)
  if (!settings.DATABASE_URL || !existsSync(file) || (await hasAdmin(db))) return
  const sqliteDb = connectToDatabase(file)
  if (!(await hasAdmin(sqliteDb).finally(() => sqliteDb.destroy()))) return
  const message = `This site's staff and subscribers are still in ${file}. Run "cybersafe move-database" to bring them to DATABASE_URL.`
  throw new AppError(409, 'not_moved', message)
}
