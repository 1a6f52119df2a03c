import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { DAY } from '#core/lib/time'
import type { Settings } from '#server/settings'
import {
  formatFileTimestamp,
  getFileAgeMs,
  getSpaceShortfall,
  getTotalSize,
  removePath,
} from '#server/storage/files'
import { getBackupDirectory } from '#server/storage/layout'
import { listUnusedUploads } from './upload-store'

const DAILY_BACKUP_PATTERN = /^daily-[\dT-]+Z\.tar\.gz$/
const MIGRATION_BACKUP_PATTERN = /^before-migration-\d+(-lake-\d+)?\.tar\.gz$/
const LAKE_MIGRATION_BACKUP_PATTERN = /^before-migration-\d+-lake-\d+\.tar\.gz$/
/** These backups contain email addresses that may have been erased since. */
const MIGRATION_BACKUP_TTL_MS = 30 * DAY

/** An unreadable directory makes a backup due, which then reports the cause. It must not stop the site. */
function listFileNames(directory: string): string[] {
  try {
    return readdirSync(directory)
  } catch {
    return []
  }
}

/** Newest first. */
function listMatchingBackups(settings: Settings, ...patterns: RegExp[]): string[] {
  const directory = getBackupDirectory(settings)
  const names = listFileNames(directory).filter((name) => patterns.some((pattern) => pattern.test(name)))
  return names.map((name) => join(directory, name)).sort((a, b) => getFileAgeMs(a) - getFileAgeMs(b))
}

export function listDailyBackups(settings: Settings): string[] {
  return listMatchingBackups(settings, DAILY_BACKUP_PATTERN)
}

/** The backups that contain `store`, newest first. */
export function listRestorableBackups(settings: Settings, store: 'database' | 'lake'): string[] {
  return listMatchingBackups(
    settings,
    DAILY_BACKUP_PATTERN,
    store === 'lake' ? LAKE_MIGRATION_BACKUP_PATTERN : MIGRATION_BACKUP_PATTERN,
  )
}

export function buildDailyBackupPath(settings: Settings): string {
  return join(getBackupDirectory(settings), `daily-${formatFileTimestamp(new Date())}.tar.gz`)
}

/** Named by migration number, so a migration that fails at every start does not accumulate backups. */
export function buildMigrationBackupPath(
  settings: Settings,
  migrationNumber: number,
  lakeMigrationNumber?: number,
): string {
  return join(
    getBackupDirectory(settings),
    `before-migration-${migrationNumber}${lakeMigrationNumber ? `-lake-${lakeMigrationNumber}` : ''}.tar.gz`,
  )
}

export function isDailyBackupDue(settings: Settings): boolean {
  // A backup with a future mtime, from a wrong clock, must not postpone the next one.
  return (
    settings.BACKUPS_KEPT > 0 &&
    !listDailyBackups(settings).some((file) => Math.abs(getFileAgeMs(file)) < DAY)
  )
}

/** Call after `latest` is durably written. Files with other names are never deleted. */
export async function rotateBackups(settings: Settings, latest: string): Promise<void> {
  const earlierBackups = listDailyBackups(settings).filter((file) => file !== latest)
  for (const file of earlierBackups.slice(Math.max(settings.BACKUPS_KEPT - 1, 0))) removePath(file)
  for (const file of listMatchingBackups(settings, MIGRATION_BACKUP_PATTERN))
    if (getFileAgeMs(file) > MIGRATION_BACKUP_TTL_MS) removePath(file)
  for (const file of await listUnusedUploads(getBackupDirectory(settings))) removePath(file)
}

/**
 * Deletes the fewest of the oldest daily backups that frees space for `bytes`: never the newest, and none if that is
 * not enough.
 */
export async function freeBackupSpace(settings: Settings, bytes: number): Promise<void> {
  const directory = getBackupDirectory(settings)
  const shortfall = getSpaceShortfall(directory, bytes)
  if (shortfall <= 0) return
  const backups = listDailyBackups(settings)
  for (let retainedCount = backups.length; retainedCount >= 1; retainedCount -= 1) {
    const archives = backups.slice(retainedCount)
    const files = [...archives, ...(await listUnusedUploads(directory, archives))]
    if (getTotalSize(files) >= shortfall) return files.forEach(removePath)
  }
}
