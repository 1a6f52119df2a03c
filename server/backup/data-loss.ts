import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { hasRows, listTableNames } from '#core/db/copy-tables'
import { connectToDatabase, type Database } from '#core/db/database'
import { checkPostgres } from '#core/db/postgres'
import { getSiteState, setSiteState } from '#core/db/site-state'
import { AppError } from '#core/lib/errors'
import { DATABASE_FILE } from '#lake/lake-directory'
import type { Settings } from '#server/settings'
import { findSqliteCorruption, getTotalSize } from '#server/storage/files'
import {
  getBackupDirectory,
  getDatabaseLocation,
  KEY_FILE,
  LAKE_DIRECTORY,
  SITE_DATABASE_FILE,
} from '#server/storage/layout'
import { listRestorableBackups } from './rotation'
import { listWalPages } from './wal-pages'

export interface DataLoss {
  store: 'database' | 'lake'
  /** Such as "/data/site.sqlite is missing". */
  cause: string
}

/** `missing` and `empty` are also the states before a first start. */
type StoreProblem = 'missing' | 'empty' | `damaged (${string})`

function findFileProblem(file: string): StoreProblem | undefined {
  if (!existsSync(file)) return 'missing'
  const fileBytes = getTotalSize([file])
  // SQLite deletes the WAL of a zero-length database on opening it.
  if (fileBytes === 0) return 'empty'
  const sqlite = new Sqlite(file, { readonly: true })
  try {
    if (!sqlite.prepare('SELECT 1 FROM sqlite_schema').get()) return 'empty'
    const pageBytes = Number(sqlite.pragma('page_size', { simple: true }))
    const pageCount = Number(sqlite.pragma('page_count', { simple: true }))
    const filePageCount = Math.floor(fileBytes / pageBytes)
    if (filePageCount >= pageCount) return undefined
    const laterPages = [...listWalPages(file, pageBytes)].filter(
      (page) => page > filePageCount && page <= pageCount,
    )
    if (filePageCount + laterPages.length === pageCount) return undefined
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    // Any other error, such as a journal that needs a writer to roll it back, is no evidence of loss.
    return /^SQLITE_(CORRUPT|NOTADB)/.test(String(code)) ? `damaged (${message})` : undefined
  } finally {
    sqlite.close()
  }
  // Some pages are in neither file. They may be unused or just checkpointed, so run the slow integrity check.
  const corruption = findSqliteCorruption(file)
  return corruption ? `damaged (${corruption})` : undefined
}

function isLoss(problem: StoreProblem | undefined, hasExisted: boolean): boolean {
  return problem !== undefined && (hasExisted || problem.startsWith('damaged'))
}

async function withConnection<Result>(
  settings: Settings,
  callback: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = connectToDatabase(getDatabaseLocation(settings))
  try {
    if (settings.DATABASE_URL) await checkPostgres(db)
    return await callback(db)
  } finally {
    await db.destroy()
  }
}

async function findDatabaseProblem(settings: Settings): Promise<StoreProblem | undefined> {
  if (!settings.DATABASE_URL) return findFileProblem(getDatabaseLocation(settings))
  return (await withConnection(settings, listTableNames)).length === 0 ? 'empty' : undefined
}

/** Each of these is written only after the database has been created. */
function hasDatabaseExisted(settings: Settings): boolean {
  const { DATA_DIR, DATABASE_URL } = settings
  // The data still awaits move-database, which `assertDatabaseMoved` reports.
  if (DATABASE_URL && existsSync(join(DATA_DIR, SITE_DATABASE_FILE))) return false
  const hasLaterFile = [`${LAKE_DIRECTORY}/${DATABASE_FILE}`, 'catalog.sqlite', KEY_FILE].some((name) =>
    existsSync(join(DATA_DIR, name)),
  )
  return hasLaterFile || listRestorableBackups(settings, 'database').length > 0
}

/** After this call, a missing lake counts as data loss. */
export async function recordLake(db: Database): Promise<void> {
  // A site on a full disk must still start.
  if (!(await getSiteState(db, 'hasLake'))) await setSiteState(db, 'hasLake', 'true')
}

async function isLakeRecorded(db: Database): Promise<boolean> {
  const tables = await listTableNames(db)
  if (tables.includes('siteState')) return Boolean(await getSiteState(db, 'hasLake'))
  // In a database that predates that table, rows in `slugs` show that the site has had content.
  return tables.includes('slugs') && hasRows(db, 'slugs')
}

function hasUploads(lakeDirectory: string): boolean {
  const directory = join(lakeDirectory, 'assets')
  return existsSync(directory) && readdirSync(directory).length > 0
}

/** Returns the cause if this site has had a database that is now missing, empty or truncated. Changes no data. */
export async function findDatabaseLoss(settings: Settings): Promise<string | undefined> {
  // The evidence is read before the store, so a concurrent first start is not mistaken for data loss.
  const hasExisted = hasDatabaseExisted(settings)
  const problem = await findDatabaseProblem(settings)
  const name = settings.DATABASE_URL ? 'The database of DATABASE_URL' : getDatabaseLocation(settings)
  return isLoss(problem, hasExisted) ? `${name} is ${problem}` : undefined
}

/** As `findDatabaseLoss`, for this node's lake. */
export async function findLakeLoss(settings: Settings): Promise<string | undefined> {
  const directory = join(settings.DATA_DIR, LAKE_DIRECTORY)
  const file = join(directory, DATABASE_FILE)
  if (settings.SANITY_PROJECT_ID || !findFileProblem(file)) return undefined
  const hasExisted =
    hasUploads(directory) ||
    (!(await findDatabaseProblem(settings)) && (await withConnection(settings, isLakeRecorded)))
  const problem = findFileProblem(file)
  return isLoss(problem, hasExisted) ? `${file} is ${problem}` : undefined
}

export async function findDataLosses(settings: Settings): Promise<DataLoss[]> {
  const causes = { database: await findDatabaseLoss(settings), lake: await findLakeLoss(settings) }
  return (['database', 'lake'] as const).flatMap((store) =>
    causes[store] ? { store, cause: causes[store] } : [],
  )
}

/** Names the newest backup that contains `store`. */
export function formatRestoreAdvice(settings: Settings, store: DataLoss['store']): string {
  const [latest] = listRestorableBackups(settings, store)
  return latest
    ? `Restore the latest backup: cybersafe restore ${latest}`
    : `${getBackupDirectory(settings)} has no backup of it. Restore one from elsewhere: cybersafe restore FILE`
}

/** Opening a lost store would create a new site, whose daily backups would then replace the valid ones. */
export async function requireIntactData(settings: Settings): Promise<void> {
  const losses = await findDataLosses(settings)
  const store = losses.at(-1)?.store
  if (!store) return
  const lines = [
    ...losses.map(({ cause }) => `${cause}, but this is not a new site.`),
    formatRestoreAdvice(settings, store),
    'If the data is elsewhere, correct DATA_DIR, DATABASE_URL or the SANITY_ settings. To continue without it: cybersafe recreate-lost-data',
  ]
  throw new AppError(500, 'data_lost', lines.join('\n'))
}
