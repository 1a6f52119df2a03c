import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { sql } from 'kysely'
import { reencryptAuthenticatorSecrets } from '#core/auth/authenticator-secrets'
import { connectToDatabase } from '#core/db/database'
import { AppError } from '#core/lib/errors'
import { DATABASE_FILE, hasLakeDatabase, listUploadFiles } from '#lake/lake-directory'
import { ensureLocalKey } from '#server/storage/encryption-keys'
import type { Settings } from '#server/settings'
import { version } from '../../package.json'
import { writeArchive } from './archive'
import { lockDailyBackups } from '#server/storage/directory-lock'
import {
  fsyncDirectory,
  getTotalSize,
  requireFreeSpace,
  snapshotSqlite,
  withWorkDirectory,
} from '#server/storage/files'
import { KEY_FILE, LAKE_DIRECTORY, SITE_DATABASE_FILE } from '#server/storage/layout'
import {
  LATEST_BACKUP_FORMAT,
  STANDALONE_BACKUP_FORMAT,
  UPLOAD_INDEX_FILE,
  UPLOAD_PATH_PATTERN,
  type Manifest,
  type UploadIndex,
} from './manifest'
import { snapshotPostgres } from './postgres'
import { freeBackupSpace, rotateBackups } from './rotation'
import { getUploadStore, hashFile, storeUploads } from './upload-store'

const MAX_ATTEMPT_COUNT = 3

interface BackupOptions {
  withLake?: boolean
  /** Puts uploads in the store that daily backups share, and may delete old daily backups to free disk space. */
  isDaily?: boolean
}

/** Throws unless the destination has space for `bytes`. */
type ReserveSpace = (bytes: number) => Promise<void>

async function createSnapshot(file: string, snapshotFile: string, reserveSpace: ReserveSpace): Promise<void> {
  await reserveSpace(getTotalSize([file, `${file}-wal`]))
  snapshotSqlite(file, snapshotFile)
}

/** A database that this release has not yet opened, as before a migration, may hold plaintext secrets. */
async function encryptSecretsInSnapshot(file: string, key: string): Promise<void> {
  const db = connectToDatabase(file)
  try {
    if ((await reencryptAuthenticatorSecrets(db, [key])) > 0) await sql`vacuum`.execute(db)
  } finally {
    await db.destroy()
  }
}

/** Moves the uploads in `paths` to the shared store. Returns the archive's remaining entries, with their index first. */
async function shareUploads(
  paths: Map<string, string>,
  backupDirectory: string,
  workDirectory: string,
  reserveSpace: ReserveSpace,
): Promise<Map<string, string>> {
  const index: UploadIndex = {}
  const sourcesByChecksum = new Map<string, string>()
  const indexFile = join(workDirectory, UPLOAD_INDEX_FILE)
  const entries = new Map([[UPLOAD_INDEX_FILE, indexFile]])
  for (const [name, path] of paths) {
    if (UPLOAD_PATH_PATTERN.test(name)) sourcesByChecksum.set((index[name] = await hashFile(path)), path)
    else entries.set(name, path)
  }
  writeFileSync(indexFile, JSON.stringify(index, null, 2))
  const store = getUploadStore(backupDirectory)
  const newUploads = [...sourcesByChecksum].filter(([checksum]) => !existsSync(join(store, checksum)))
  // The archive's size is reserved now, since freeing space later would delete the uploads that it does not list yet.
  await reserveSpace(getTotalSize([...newUploads.map(([, path]) => path), ...entries.values()]))
  await storeUploads(backupDirectory, sourcesByChecksum, workDirectory)
  return entries
}

/** Uploads are immutable, so they are read in place. Returns the uploads whose file is missing. */
async function addLakeFiles(
  lakeDirectory: string,
  workDirectory: string,
  paths: Map<string, string>,
  reserveSpace: ReserveSpace,
): Promise<string[]> {
  const snapshotDirectory = join(workDirectory, LAKE_DIRECTORY)
  mkdirSync(snapshotDirectory)
  await createSnapshot(
    join(lakeDirectory, DATABASE_FILE),
    join(snapshotDirectory, DATABASE_FILE),
    reserveSpace,
  )
  paths.set(`${LAKE_DIRECTORY}/${DATABASE_FILE}`, join(snapshotDirectory, DATABASE_FILE))

  const uploads = listUploadFiles(snapshotDirectory)
  const missingUploads = uploads.filter((upload) => !existsSync(join(lakeDirectory, upload)))
  const currentUploads = new Set(listUploadFiles(lakeDirectory))
  const lostUploads = new Set(missingUploads.filter((upload) => currentUploads.has(upload)))
  for (const upload of uploads)
    if (!lostUploads.has(upload)) paths.set(`${LAKE_DIRECTORY}/${upload}`, join(lakeDirectory, upload))
  return [...lostUploads]
}

async function writeBackup(
  settings: Settings,
  file: string,
  workDirectory: string,
  { withLake = true, isDaily = false }: BackupOptions,
): Promise<Manifest> {
  const { DATA_DIR, DATABASE_URL, SANITY_PROJECT_ID } = settings
  const createdAt = new Date().toISOString()
  const covers: Manifest['covers'] = ['database']
  const exclusions = ['the settings, in the environment or .env']
  if (settings.ENCRYPTION_KEY.length === 0)
    exclusions.push(`${KEY_FILE}, which decrypts authenticator secrets`)
  const reserveSpace: ReserveSpace = async (bytes) => {
    if (isDaily) await freeBackupSpace(settings, bytes)
    requireFreeSpace(workDirectory, bytes)
  }

  const databaseFile = join(workDirectory, SITE_DATABASE_FILE)
  if (DATABASE_URL) await snapshotPostgres(DATABASE_URL, databaseFile)
  else await createSnapshot(join(DATA_DIR, SITE_DATABASE_FILE), databaseFile, reserveSpace)
  await encryptSecretsInSnapshot(databaseFile, ensureLocalKey(settings))
  const paths = new Map([[SITE_DATABASE_FILE, databaseFile]])

  const lakeDirectory = join(DATA_DIR, LAKE_DIRECTORY)
  if (SANITY_PROJECT_ID)
    exclusions.push(`the content and uploads, which are in the Sanity project ${SANITY_PROJECT_ID}`)
  else if (!withLake || !hasLakeDatabase(lakeDirectory)) exclusions.push('the content and uploads')
  else {
    covers.push('lake')
    const lostUploads = await addLakeFiles(lakeDirectory, workDirectory, paths, reserveSpace)
    exclusions.push(
      ...lostUploads.map((upload) => `${LAKE_DIRECTORY}/${upload}, which is missing from the disk`),
    )
  }

  const entries = isDaily ? await shareUploads(paths, dirname(file), workDirectory, reserveSpace) : paths
  requireFreeSpace(workDirectory, getTotalSize([...entries.values()]))
  const temporaryFile = join(workDirectory, 'archive')
  const metadata = {
    cybersafeBackup: isDaily ? LATEST_BACKUP_FORMAT : STANDALONE_BACKUP_FORMAT,
    release: version,
    createdAt,
    covers,
    leavesOut: exclusions,
  }
  const manifest = await writeArchive(temporaryFile, entries, metadata)
  renameSync(temporaryFile, file)
  fsyncDirectory(dirname(file))
  return manifest
}

/** Writes a backup to `file` atomically. The server may be running. */
export async function createBackup(
  settings: Settings,
  file: string,
  options: BackupOptions = {},
): Promise<Manifest> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      mkdirSync(dirname(file), { recursive: true })
      return await withWorkDirectory(dirname(file), (workDirectory) =>
        writeBackup(settings, file, workDirectory, options),
      )
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      // An upload was deleted after the lake snapshot, so that snapshot is stale.
      if (code === 'ENOENT' && attempt < MAX_ATTEMPT_COUNT) continue
      throw new AppError(500, 'backup_failed', `The backup ${file} was not written: ${message || code}.`)
    }
  }
}

/** Writes a daily backup to `file`, and then rotates the earlier ones. */
export async function writeDailyBackup(settings: Settings, file: string): Promise<Manifest> {
  const release = lockDailyBackups(settings.DATA_DIR)
  try {
    const manifest = await createBackup(settings, file, { isDaily: true })
    await rotateBackups(settings, file)
    return manifest
  } finally {
    release()
  }
}
