import { accessSync, constants, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { reencryptAuthenticatorSecrets } from '#core/auth/authenticator-secrets'
import type { Database } from '#core/db/database'
import { listAppliedMigrations } from '#core/db/migrate'
import { requestScrub, scrubDatabase } from '#core/db/scrub'
import { AppError } from '#core/lib/errors'
import { openDatabase } from '#core/migrations/open-database'
import { hasLakeDatabase, inspectLakeFormat } from '#lake/lake-directory'
import { recordLake, requireIntactData } from './backup/data-loss'
import { acquireExclusiveLock, acquireSharedLock } from './storage/directory-lock'
import { removeAbandonedWorkDirectories, removePath } from './storage/files'
import {
  getDatabaseLocation,
  LAKE_DIRECTORY,
  PENDING_RESTORE_FILE,
  POSTGRES_SNAPSHOT_FILE,
} from './storage/layout'
import { buildMigrationBackupPath } from './backup/rotation'
import { findUnfinishedSwap, finishSwap } from './backup/swap'
import { ensureEncryptionKeys } from './storage/encryption-keys'
import { log } from './log'
import type { Settings } from './settings'

export function prepareDataDirectory({ DATA_DIR }: Settings): void {
  // Files that this process creates are accessible only to their owner.
  process.umask(0o077)
  try {
    mkdirSync(DATA_DIR, { recursive: true })
    accessSync(DATA_DIR, constants.W_OK)
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code
    throw new AppError(
      400,
      'bad_setting',
      `DATA_DIR is not valid (${cause}). Use a folder that this user can write to.`,
    )
  }
}

/** Completes or removes an interrupted restore. Blocks other restores until the returned function is called. */
export function acquireDataDirectory(settings: Settings): () => void {
  const { DATA_DIR } = settings
  prepareDataDirectory(settings)
  if (findUnfinishedSwap(DATA_DIR)) {
    const release = acquireExclusiveLock(DATA_DIR)
    log.warn({ replaced: finishSwap(DATA_DIR) }, 'Finished a restore that had been cut short.')
    release()
  }
  const release = acquireSharedLock(DATA_DIR)
  removeAbandonedWorkDirectories(DATA_DIR)
  removePath(join(DATA_DIR, POSTGRES_SNAPSHOT_FILE))
  return release
}

/** Throws if the lake is from a newer release. Returns the pending migration number of an older lake. */
export function checkLakeFormat(dataDirectory: string): number | undefined {
  const { problem: formatError, migration } = inspectLakeFormat(join(dataDirectory, LAKE_DIRECTORY))
  if (formatError) throw new AppError(500, 'newer_data', formatError)
  return migration
}

function assertNoPendingRestore(dataDirectory: string): void {
  if (!existsSync(join(dataDirectory, PENDING_RESTORE_FILE))) return
  throw new AppError(
    409,
    'half_restored',
    'A restore to PostgreSQL was cut short. Run "cybersafe restore" with the same backup again.',
  )
}

async function encryptSecrets(settings: Settings, db: Database): Promise<void> {
  const count = await reencryptAuthenticatorSecrets(db, await ensureEncryptionKeys(settings, db))
  if (count === 0) return
  await requestScrub(db)
  await scrubDatabase(db)
  log.info({ count }, 'Encrypted authenticator secrets.')
}

async function createMigrationBackup(
  settings: Settings,
  db: Database,
  lakeMigration?: number,
): Promise<void> {
  const file = buildMigrationBackupPath(settings, (await listAppliedMigrations(db)).length + 1, lakeMigration)
  const { createBackup } = await import('./backup/create-backup')
  await createBackup(settings, file, { withLake: lakeMigration !== undefined })
  log.info({ file }, 'Backed up the data before migrating it.')
}

/** Opens and migrates the database, or creates it. The caller holds a lock on DATA_DIR. */
export async function openUncheckedDatabase(settings: Settings): Promise<Database> {
  const { DATA_DIR, SANITY_PROJECT_ID } = settings
  const lakeMigration = SANITY_PROJECT_ID ? undefined : checkLakeFormat(DATA_DIR)
  let backup: Promise<void> | undefined
  const ensureBackup = (db: Database): Promise<void> =>
    (backup ??= createMigrationBackup(settings, db, lakeMigration))
  const db = await openDatabase(getDatabaseLocation(settings), { beforeMigrating: ensureBackup })
  if (lakeMigration) await ensureBackup(db)
  if (backup) {
    // Earlier releases did not record their lake, and left erased rows in free pages.
    if (hasLakeDatabase(join(DATA_DIR, LAKE_DIRECTORY))) await recordLake(db)
    await requestScrub(db)
  }
  await encryptSecrets(settings, db)
  return db
}

/** Every command that reads or writes the site's data calls this first. */
export async function acquireIntactDataDirectory(settings: Settings): Promise<void> {
  acquireDataDirectory(settings)
  assertNoPendingRestore(settings.DATA_DIR)
  await requireIntactData(settings)
}

export async function openSiteDatabase(settings: Settings): Promise<Database> {
  await acquireIntactDataDirectory(settings)
  return openUncheckedDatabase(settings)
}
