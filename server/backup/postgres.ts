import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { copyTables } from '#core/db/copy-tables'
import { connectToDatabase, type Database } from '#core/db/database'
import { listAppliedMigrations, listPendingMigrations, runMigrations } from '#core/db/migrate'
import { AppError, isAppError } from '#core/lib/errors'
import { SECOND } from '#core/lib/time'
import { MIGRATIONS } from '#core/migrations/index'
import { openDatabase } from '#core/migrations/open-database'
import { fsyncDirectory, removePath } from '#server/storage/files'
import { PENDING_RESTORE_FILE, POSTGRES_SNAPSHOT_FILE, SITE_DATABASE_FILE } from '#server/storage/layout'
import { swapDataDirectory } from './swap'

/** Longer than the lease of a node that has just stopped. */
const LEASE_EXPIRY_TIMEOUT_MS = 7 * SECOND

/** Writes a consistent snapshot of the database at `url` to an SQLite `file` with the same migrations applied. */
export async function snapshotPostgres(url: string, file: string): Promise<void> {
  const [source, destination] = [connectToDatabase(url), connectToDatabase(file)]
  try {
    const pendingMigrations = new Map(listPendingMigrations(await listAppliedMigrations(source), MIGRATIONS))
    await runMigrations(
      destination,
      Object.fromEntries(Object.entries(MIGRATIONS).filter(([name]) => !pendingMigrations.has(name))),
    )
    await copyTables(source, destination)
  } finally {
    await Promise.all([source.destroy(), destination.destroy()])
  }
}

/** Returns when the last lease expires. An unreachable or empty database has no leases, and may need a restore. */
async function findLatestLeaseExpiry(db: Database): Promise<string | undefined> {
  const activeLeases = db.selectFrom('leases').select('until').where('until', '>', new Date().toISOString())
  return (
    await activeLeases
      .orderBy('until', 'desc')
      .executeTakeFirst()
      .catch(() => undefined)
  )?.until
}

/** Nodes on other machines hold no lock on this directory, but they do hold and renew leases. */
export async function assertNoRunningNodes(url: string): Promise<void> {
  const db = connectToDatabase(url)
  const deadline = performance.now() + LEASE_EXPIRY_TIMEOUT_MS
  try {
    const initialExpiry = await findLatestLeaseExpiry(db)
    if (!initialExpiry) return
    for (let expiry: string | undefined = initialExpiry; expiry; expiry = await findLatestLeaseExpiry(db)) {
      if (expiry !== initialExpiry)
        throw new AppError(
          409,
          'data_in_use',
          'A server is running on the database of DATABASE_URL. Stop every node first.',
        )
      // A lease that nobody renews was written by a dead node whose clock was ahead.
      if (performance.now() > deadline) return
      await sleep(SECOND / 4)
    }
  } finally {
    await db.destroy()
  }
}

/**
 * Migrates the database, or returns why a backup cannot be restored into it: it is unreachable, or from a newer
 * release.
 */
export async function findRestoreBlocker(url: string): Promise<string | undefined> {
  try {
    await (await openDatabase(url)).destroy()
    return undefined
  } catch (error) {
    if (!isAppError(error)) throw error
    return error.message
  }
}

/**
 * As `swapDataDirectory`, but the database in `stagingDirectory` replaces PostgreSQL's rows, in one transaction and
 * after a snapshot of them.
 */
export async function swapIntoPostgres(
  url: string,
  dataDirectory: string,
  stagingDirectory: string,
  workDirectory: string,
): Promise<string | undefined> {
  await snapshotPostgres(url, join(workDirectory, POSTGRES_SNAPSHOT_FILE))
  renameSync(join(workDirectory, POSTGRES_SNAPSHOT_FILE), join(dataDirectory, POSTGRES_SNAPSHOT_FILE))
  renameSync(join(stagingDirectory, SITE_DATABASE_FILE), join(stagingDirectory, PENDING_RESTORE_FILE))
  const replacedDirectory = swapDataDirectory(dataDirectory, stagingDirectory)

  const pendingFile = join(dataDirectory, PENDING_RESTORE_FILE)
  const [source, destination] = [connectToDatabase(pendingFile), connectToDatabase(url)]
  await copyTables(source, destination).finally(() => Promise.all([source.destroy(), destination.destroy()]))
  removePath(pendingFile)
  fsyncDirectory(dataDirectory)
  return replacedDirectory
}
