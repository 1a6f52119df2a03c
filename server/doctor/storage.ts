import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { listUndecryptableAccounts } from '#core/auth/authenticator-secrets'
import { listTableNames } from '#core/db/copy-tables'
import { connectToDatabase, type Database } from '#core/db/database'
import { listAppliedMigrations, listPendingMigrations } from '#core/db/migrate'
import { checkPostgres } from '#core/db/postgres'
import { getNewsletterHold } from '#core/email/newsletter-hold'
import { hasAdmin } from '#core/features/staff/first-admin'
import { HOUR } from '#core/lib/time'
import { MIGRATIONS } from '#core/migrations/index'
import { readUploadIndex } from '#server/backup/archive'
import { findDatabaseLoss, formatRestoreAdvice } from '#server/backup/data-loss'
import { findSqliteCorruption, getFileAgeMs, getFreeBytes } from '#server/storage/files'
import { getDatabaseLocation } from '#server/storage/layout'
import { listDailyBackups } from '#server/backup/rotation'
import { listBackupFailures, MAX_BACKUP_AGE_MS } from '#server/backup/status'
import { REPLACED_DIRECTORY_PREFIX } from '#server/backup/swap'
import { getUploadStore } from '#server/backup/upload-store'
import { formatLockedAccounts, readEncryptionKeys } from '#server/storage/encryption-keys'
import type { Settings } from '#server/settings'
import type { Finding } from './finding'
import { checkOutbox } from './outbox'

const GB = 1e9

export function* checkDataDirectory({ DATA_DIR }: Settings): Generator<Finding> {
  if (!existsSync(DATA_DIR)) return yield ['warning', `${DATA_DIR} does not exist. The first start makes it.`]
  const names = readdirSync(DATA_DIR)
  accessSync(DATA_DIR, constants.W_OK)
  const freeGigabytes = getFreeBytes(DATA_DIR) / GB
  const level = freeGigabytes < 0.01 ? 'failed' : freeGigabytes < 1 ? 'warning' : 'ok'
  yield [level, `${DATA_DIR} has ${freeGigabytes.toFixed(2)} GB free.${level === 'ok' ? '' : ' Make room.'}`]

  const isAccessibleToOthers = (name: string): boolean =>
    Boolean((statSync(join(DATA_DIR, name), { throwIfNoEntry: false })?.mode ?? 0) & 0o077)
  if (process.platform !== 'win32' && isAccessibleToOthers('') && names.some(isAccessibleToOthers))
    yield ['warning', `Other users can read it. Run: chmod -R go= ${DATA_DIR}`]
  for (const name of names.filter((entryName) => entryName.startsWith(REPLACED_DIRECTORY_PREFIX)))
    yield ['warning', `${name}, from a restore, holds personal data. Delete it once all is well.`]
}

async function* checkDatabaseContents(
  db: Database,
  engineName: string,
  settings: Settings,
): AsyncGenerator<Finding> {
  const tables = await listTableNames(db)
  if (tables.length === 0)
    return yield ['warning', `${engineName} answers, and is empty. The first start fills it.`]
  const pendingMigrations = listPendingMigrations(await listAppliedMigrations(db), MIGRATIONS)
  if (pendingMigrations.length > 0)
    return yield [
      'warning',
      `Migrations due: ${pendingMigrations.length}. The next start takes a backup and runs them.`,
    ]
  yield ['ok', `${engineName} answers, and is up to date.`]

  if (!(await hasAdmin(db)))
    yield ['warning', 'There is no admin. Open the link that the server prints at its start.']
  const lockedEmails = await listUndecryptableAccounts(db, await readEncryptionKeys(settings, db))
  if (lockedEmails.length > 0) yield ['failed', formatLockedAccounts(settings, lockedEmails)]
  if (await getNewsletterHold(db))
    yield [
      'warning',
      'Newsletters are on hold until an admin confirms the restored list on the Studio’s Start page.',
    ]
  for (const message of await listBackupFailures(db, settings))
    yield ['failed', `The daily backup is failing. ${message.replaceAll('\n', ' ')}`]
  yield* checkOutbox(db)
}

export async function* checkDatabase(settings: Settings): AsyncGenerator<Finding> {
  const loss = await findDatabaseLoss(settings)
  if (loss) return yield ['failed', `${loss}. ${formatRestoreAdvice(settings, 'database')}`]
  const target = getDatabaseLocation(settings)
  if (!settings.DATABASE_URL) {
    if (!existsSync(target)) return yield ['warning', 'There is none yet. The first start makes it.']
    const corruption = findSqliteCorruption(target)
    if (corruption)
      return yield [
        'failed',
        `${target} is damaged (${corruption}). ${formatRestoreAdvice(settings, 'database')}`,
      ]
  }
  const db = connectToDatabase(target)
  try {
    if (settings.DATABASE_URL) await checkPostgres(db)
    yield* checkDatabaseContents(db, settings.DATABASE_URL ? 'PostgreSQL' : 'SQLite', settings)
  } finally {
    await db.destroy()
  }
}

export async function* checkBackups(settings: Settings): AsyncGenerator<Finding> {
  if (settings.BACKUPS_KEPT === 0) return yield ['warning', 'The daily backup is off, as BACKUPS_KEPT is 0.']
  const [latest] = listDailyBackups(settings)
  if (!latest)
    return yield [
      'warning',
      'There is no daily backup yet. The server takes one five minutes after its start.',
    ]
  const ageMs = getFileAgeMs(latest)
  const text = `The latest is ${Math.floor(ageMs / HOUR)} h old: ${latest}`
  yield ageMs > MAX_BACKUP_AGE_MS ? ['warning', `${text}. Look for "daily backup" in the log.`] : ['ok', text]
  const store = getUploadStore(dirname(latest))
  const checksums = Object.values(await readUploadIndex(latest))
  const missingCount = checksums.filter((checksum) => !existsSync(join(store, checksum))).length
  if (missingCount > 0)
    yield ['failed', `Uploads missing from ${store}: ${missingCount}. Run "cybersafe backup".`]
}
