import {
  closeSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  readdirSync,
  rmSync,
  statfsSync,
  statSync,
} from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { AppError } from '#core/lib/errors'
import { acquireExclusiveLock, isDirectoryLocked } from './directory-lock'

const WORK_DIRECTORY_PREFIX = '.cybersafe-unfinished-'

export const MB = 1_000_000
/** Disk space that a backup or restore leaves free, so that it never causes the site's writes to fail. */
const RESERVED_BYTES = 50 * MB

export function getFreeBytes(directory: string): number {
  const { bavail, bsize } = statfsSync(directory)
  return bavail * bsize
}

export function getTotalSize(paths: string[]): number {
  return paths.reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0)
}

/** Returns how many bytes must be freed before `requireFreeSpace` passes; zero or less if it already does. */
export function getSpaceShortfall(directory: string, bytes: number): number {
  return bytes + RESERVED_BYTES - getFreeBytes(directory)
}

export function requireFreeSpace(directory: string, bytes: number): void {
  const [requiredBytes, availableBytes] = [bytes + RESERVED_BYTES, getFreeBytes(directory)]
  if (requiredBytes <= availableBytes) return
  const message = `it needs ${Math.ceil(requiredBytes / MB)} MB, and the disk has ${Math.floor(availableBytes / MB)} MB free`
  throw new AppError(507, 'no_room', message)
}

export function removePath(path: string): void {
  rmSync(path, { recursive: true, force: true })
}

/** Returns a string such as 2027-03-01T09-00-00-000Z, which is a valid file name on every file system. */
export function formatFileTimestamp(time: Date): string {
  return time.toISOString().replace(/[:.]/g, '-')
}

export function getFileAgeMs(path: string): number {
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now())
}

/** Makes a rename in `directory` durable across a power failure. */
export function fsyncDirectory(directory: string): void {
  // Windows cannot open a directory.
  if (process.platform === 'win32') return
  const descriptor = openSync(directory, 'r')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/**
 * Removes the work directories of killed processes, which contain extracted databases. A running process locks its own.
 */
export function removeAbandonedWorkDirectories(parentDirectory: string): void {
  for (const name of readdirSync(parentDirectory).filter((entryName) =>
    entryName.startsWith(WORK_DIRECTORY_PREFIX),
  )) {
    const directory = join(parentDirectory, name)
    try {
      if (!isDirectoryLocked(directory)) removePath(directory)
    } catch {
      // It belongs to another user, or another process has just removed it.
    }
  }
}

/** Runs `callback` with a private temporary directory inside `parentDirectory`. */
export async function withWorkDirectory<Result>(
  parentDirectory: string,
  callback: (directory: string) => Promise<Result>,
): Promise<Result> {
  removeAbandonedWorkDirectories(parentDirectory)
  const directory = mkdtempSync(join(parentDirectory, WORK_DIRECTORY_PREFIX))
  const release = acquireExclusiveLock(directory)
  const cleanUpAndExit = (): void => {
    release()
    removePath(directory)
    process.exit(1)
  }
  process.once('SIGINT', cleanUpAndExit).once('SIGTERM', cleanUpAndExit)
  try {
    return await callback(directory)
  } finally {
    process.off('SIGINT', cleanUpAndExit).off('SIGTERM', cleanUpAndExit)
    release()
    removePath(directory)
  }
}

/** Writes a consistent snapshot of `file`, even during concurrent writes. Deleted rows in free pages are not copied. */
export function snapshotSqlite(file: string, snapshotFile: string): void {
  const sqlite = new Sqlite(file, { readonly: true })
  try {
    sqlite.prepare('VACUUM INTO ?').run(snapshotFile)
  } finally {
    sqlite.close()
  }
}

/** Returns the first error from SQLite's quick_check of `file`, or undefined if there is none. */
export function findSqliteCorruption(file: string): string | undefined {
  let sqlite: Sqlite.Database | undefined
  try {
    sqlite = new Sqlite(file, { readonly: true })
    const checkResult = String(sqlite.pragma('quick_check(1)', { simple: true }))
    return checkResult === 'ok' ? undefined : checkResult.replace(/\s+/g, ' ')
  } catch (error) {
    return (error as Error).message
  } finally {
    sqlite?.close()
  }
}
