import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { AppError } from '#core/lib/errors'

// Node has no file locks, but SQLite does, and the OS releases them however a process exits.
const LOCK_FILE = 'in-use.lock'
const EXCLUSIVE_LOCK_SQL = 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE'

/** Referenced here so that garbage collection does not close them. */
const lockConnections = new Set<Sqlite.Database>()

/** Returns the function that releases the lock, or undefined if another connection still holds it after `timeoutMs`. */
function tryAcquireLock(file: string, statements: string, timeoutMs: number): (() => void) | undefined {
  const sqlite = new Sqlite(file, { timeout: timeoutMs })
  try {
    sqlite.exec(statements)
  } catch (error) {
    sqlite.close()
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return undefined
    throw error
  }
  lockConnections.add(sqlite)
  return () => void lockConnections.delete(sqlite.close())
}

function acquireLock(file: string, statements: string, conflictMessage: string): () => void {
  const release = tryAcquireLock(file, statements, 500)
  if (!release) throw new AppError(409, 'data_in_use', conflictMessage)
  return release
}

/** Blocks restores until this process exits or calls the returned function. */
export function acquireSharedLock(dataDirectory: string): () => void {
  const conflictMessage = `A backup is being restored into ${dataDirectory}. Wait until it is done.`
  return acquireLock(join(dataDirectory, LOCK_FILE), 'BEGIN; SELECT * FROM sqlite_master', conflictMessage)
}

/** Returns a function that releases the lock. */
export function acquireExclusiveLock(dataDirectory: string): () => void {
  const conflictMessage = `A server or a command is running on ${dataDirectory}. Stop it first.`
  return acquireLock(join(dataDirectory, LOCK_FILE), EXCLUSIVE_LOCK_SQL, conflictMessage)
}

/** Rotation would otherwise delete the uploads that a concurrent daily backup has stored and not yet listed. */
export function lockDailyBackups(dataDirectory: string): () => void {
  const conflictMessage = 'Another daily backup is running. Wait until it is done.'
  return acquireLock(join(dataDirectory, 'daily-backup.lock'), EXCLUSIVE_LOCK_SQL, conflictMessage)
}

export function isDirectoryLocked(directory: string): boolean {
  const release = tryAcquireLock(join(directory, LOCK_FILE), EXCLUSIVE_LOCK_SQL, 0)
  release?.()
  return !release
}
