import { hostname } from 'node:os'
import type { Database } from '#core/db/database'
import { DAY, getIsoTimeAfter, HOUR } from '#core/lib/time'
import type { Settings } from '#server/settings'
import { getFileAgeMs } from '#server/storage/files'
import { getBackupDirectory } from '#server/storage/layout'
import { isDailyBackupDue, listDailyBackups } from './rotation'

/** A failing node retries hourly, so an older failure belongs to a node that no longer runs. */
const FAILURE_TTL_MS = 3 * HOUR
export const MAX_BACKUP_AGE_MS = 2 * DAY

function getNodeName(settings: Settings): string {
  return `${hostname()}:${getBackupDirectory(settings)}`
}

/** Replaces this node's recorded failure with `message`, or clears it if that is undefined. */
export async function recordBackupResult(db: Database, settings: Settings, message?: string): Promise<void> {
  const node = getNodeName(settings)
  await db
    .deleteFrom('backupFailures')
    .where((sql) => sql('node', '=', node).or('failedAt', '<', getIsoTimeAfter(-FAILURE_TTL_MS)))
    .execute()
  if (message)
    await db
      .insertInto('backupFailures')
      .values({ node, message, failedAt: new Date().toISOString() })
      .execute()
}

/** Returns the error message of each node whose daily backup is failing. */
export async function listBackupFailures(db: Database, settings: Settings): Promise<string[]> {
  const failures = await db
    .selectFrom('backupFailures')
    .selectAll()
    .where('failedAt', '>', getIsoTimeAfter(-FAILURE_TTL_MS))
    .execute()
  // `cybersafe backup` may have succeeded here since.
  return failures
    .filter(({ node }) => node !== getNodeName(settings) || isDailyBackupDue(settings))
    .map(({ message }) => message)
}

/** Also reports an old backup, since a full disk or a hung process records no failure. */
export async function listBackupProblems(db: Database, settings: Settings): Promise<string[]> {
  const failures = await listBackupFailures(db, settings)
  const [latest] = listDailyBackups(settings)
  if (failures.length > 0 || !latest || settings.BACKUPS_KEPT === 0) return failures
  const ageMs = getFileAgeMs(latest)
  return ageMs > MAX_BACKUP_AGE_MS ? [`The latest one is ${Math.floor(ageMs / DAY)} days old.`] : []
}
