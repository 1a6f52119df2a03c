import { join } from 'node:path'
import type { Settings } from '#server/settings'

/** These names are the same in the data directory and in a backup. */
export const SITE_DATABASE_FILE = 'site.sqlite'
export const LAKE_DIRECTORY = 'lake'
/** A restored database not yet copied to PostgreSQL. While it is in the data directory, the site does not start. */
export const PENDING_RESTORE_FILE = `${SITE_DATABASE_FILE}.restoring`
/** A snapshot of PostgreSQL from before a restore. */
export const POSTGRES_SNAPSHOT_FILE = `${SITE_DATABASE_FILE}.postgres`
/** Generated encryption keys. No backup contains this file, and a restore leaves it in place. */
export const KEY_FILE = 'encryption.key'

export function getDatabaseLocation({ DATABASE_URL, DATA_DIR }: Settings): string {
  return DATABASE_URL ?? join(DATA_DIR, SITE_DATABASE_FILE)
}

export function getBackupDirectory({ BACKUP_DIR, DATA_DIR }: Settings): string {
  return BACKUP_DIR ?? join(DATA_DIR, 'backups')
}
