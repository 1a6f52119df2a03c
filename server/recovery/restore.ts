import { existsSync, mkdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { listUndecryptableAccounts } from '#core/auth/authenticator-secrets'
import { isTwoFactorRequired, setTwoFactorRequired } from '#core/auth/two-factor-policy'
import { holdAfterHistoryGap, reapplyChangesSinceBackup } from '#core/backup/reapply-changes'
import { prepareRestoredDatabase } from '#core/backup/resume'
import { connectToDatabase, type Database } from '#core/db/database'
import { requestScrub, scrubDatabase } from '#core/db/scrub'
import { AppError, isAppError } from '#core/lib/errors'
import { openDatabase } from '#core/migrations/open-database'
import { DATABASE_FILE } from '#lake/lake-directory'
import { checkLakeFormat, prepareDataDirectory } from '#server/data-directory'
import { formatLockedAccounts, readEncryptionKeys } from '#server/storage/encryption-keys'
import type { Settings } from '#server/settings'
import { createDamagedBackupError, readArchive, readUploadIndex } from '#server/backup/archive'
import { acquireExclusiveLock } from '#server/storage/directory-lock'
import { findSqliteCorruption, removePath, withWorkDirectory } from '#server/storage/files'
import { getDatabaseLocation, LAKE_DIRECTORY, SITE_DATABASE_FILE } from '#server/storage/layout'
import { describeManifest, MANIFEST_FILE, UPLOAD_INDEX_FILE, type Manifest } from '#server/backup/manifest'
import { assertNoRunningNodes, findRestoreBlocker, swapIntoPostgres } from '#server/backup/postgres'
import { finishSwap, swapDataDirectory } from '#server/backup/swap'
import { copyFileDurably, getUploadStore, hasChecksum } from '#server/backup/upload-store'

/** Copies each upload of a daily backup from the adjacent upload store, or else from `dataDirectory`. */
async function copySharedUploads(
  archive: string,
  outputDirectory: string,
  dataDirectory: string,
): Promise<void> {
  const store = getUploadStore(dirname(archive))
  for (const [name, checksum] of Object.entries(await readUploadIndex(archive))) {
    const [storedFile, currentFile] = [join(store, checksum), join(dataDirectory, name)]
    const source = (await hasChecksum(storedFile, checksum))
      ? storedFile
      : (await hasChecksum(currentFile, checksum)) && currentFile
    if (!source)
      throw new AppError(
        400,
        'missing_upload',
        `${archive} was not restored: ${storedFile} (${name}) is missing or damaged. A daily backup needs the directory ${basename(store)} beside it.`,
      )
    await copyFileDurably(source, join(outputDirectory, name))
  }
}

async function unpackBackup(
  archive: string,
  outputDirectory: string,
  dataDirectory: string,
): Promise<Manifest> {
  mkdirSync(outputDirectory)
  const manifest = await readArchive(archive, outputDirectory)
  for (const name of [MANIFEST_FILE, UPLOAD_INDEX_FILE]) removePath(join(outputDirectory, name))
  for (const name of [
    SITE_DATABASE_FILE,
    ...(manifest.covers.includes('lake') ? [`${LAKE_DIRECTORY}/${DATABASE_FILE}`] : []),
  ]) {
    const corruption = findSqliteCorruption(join(outputDirectory, name))
    if (corruption) throw createDamagedBackupError(archive, `${name}: ${corruption}`)
  }
  checkLakeFormat(outputDirectory)
  await copySharedUploads(archive, outputDirectory, dataDirectory)
  return manifest
}

/** The current database is only read, and may be from any release or in any state. */
async function reapplyLaterChanges(
  restoredDb: Database,
  settings: Settings,
  backupCreatedAt: string,
): Promise<string[]> {
  const target = getDatabaseLocation(settings)
  if (!settings.DATABASE_URL && !existsSync(target))
    return [
      'There was no later database to learn from.',
      ...(await holdAfterHistoryGap(restoredDb, backupCreatedAt)),
    ]
  let currentDb: Database
  try {
    currentDb = connectToDatabase(target)
  } catch (error) {
    const cause = `The replaced database could not be read (${(error as Error).message}).`
    return [cause, ...(await holdAfterHistoryGap(restoredDb, backupCreatedAt))]
  }
  try {
    // Two-factor stays required if either database requires it. A database from an earlier release has no such policy.
    if (await isTwoFactorRequired(currentDb).catch(() => false)) await setTwoFactorRequired(restoredDb, true)
    return await reapplyChangesSinceBackup(restoredDb, currentDb, backupCreatedAt)
  } finally {
    await currentDb.destroy()
  }
}

/** PostgreSQL may be unreachable or empty, and then contributes no key. */
async function readAvailableKeys(settings: Settings): Promise<string[]> {
  const postgres = settings.DATABASE_URL ? connectToDatabase(settings.DATABASE_URL) : undefined
  return readEncryptionKeys(settings, postgres)
    .catch(() => readEncryptionKeys(settings))
    .finally(() => postgres?.destroy())
}

async function describeLockedAccounts(restoredDb: Database, settings: Settings): Promise<string[]> {
  const emails = await listUndecryptableAccounts(restoredDb, await readAvailableKeys(settings))
  return emails.length > 0 ? [formatLockedAccounts(settings, emails)] : []
}

async function stageAndSwapBackup(
  workDirectory: string,
  settings: Settings,
  archive: string,
): Promise<string[]> {
  const stagingDirectory = join(workDirectory, 'ready')
  const manifest = await unpackBackup(archive, stagingDirectory, settings.DATA_DIR)
  const notes = [`Restored the backup of ${manifest.createdAt}.`, ...describeManifest(manifest)]
  const db = await openDatabase(join(stagingDirectory, SITE_DATABASE_FILE))
  try {
    notes.push(
      ...(await reapplyLaterChanges(db, settings, manifest.createdAt)),
      ...(await prepareRestoredDatabase(db)),
      ...(await describeLockedAccounts(db, settings)),
    )
    await requestScrub(db)
    await scrubDatabase(db)
  } finally {
    await db.destroy()
  }
  const { DATA_DIR, DATABASE_URL } = settings
  const blocker = DATABASE_URL && (await findRestoreBlocker(DATABASE_URL))
  const replacedDirectory =
    DATABASE_URL && !blocker
      ? await swapIntoPostgres(DATABASE_URL, DATA_DIR, stagingDirectory, workDirectory)
      : swapDataDirectory(DATA_DIR, stagingDirectory)
  if (replacedDirectory)
    notes.push(
      `What it replaced is in ${replacedDirectory}. That holds personal data: delete it once all is well.`,
    )
  if (blocker)
    notes.push(
      `${blocker} PostgreSQL was not changed: the restored database is ${join(DATA_DIR, SITE_DATABASE_FILE)}. Point DATABASE_URL at an empty database and run "cybersafe move-database" before you start the site.`,
    )
  return notes
}

/** The data directory does not change until the whole backup has been verified. Returns notes for the operator. */
export async function restoreBackup(settings: Settings, archive: string): Promise<string[]> {
  if (!statSync(archive, { throwIfNoEntry: false })?.isFile())
    throw new AppError(400, 'unreadable_file', `There is no file ${archive}.`)
  prepareDataDirectory(settings)
  const release = acquireExclusiveLock(settings.DATA_DIR)
  try {
    if (settings.DATABASE_URL) await assertNoRunningNodes(settings.DATABASE_URL)
    finishSwap(settings.DATA_DIR)
    return await withWorkDirectory(settings.DATA_DIR, (workDirectory) =>
      stageAndSwapBackup(workDirectory, settings, archive),
    )
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (!code || (isAppError(error) && code !== 'no_room')) throw error
    throw new AppError(500, 'restore_failed', `${archive} was not restored: ${(error as Error).message}.`)
  } finally {
    release()
  }
}
