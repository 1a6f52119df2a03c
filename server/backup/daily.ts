import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { Database } from '#core/db/database'
import { log, logError } from '#server/log'
import { lowerPriority } from '#server/low-priority'
import { CLI_PATH } from '#server/paths'
import type { Settings } from '#server/settings'
import { isDailyBackupDue, listDailyBackups } from './rotation'
import { recordBackupResult } from './status'

const MAX_MESSAGE_LENGTH = 600

/** Runs `cybersafe backup` in a child process with a lower priority than the server. */
export async function runDailyBackupIfDue(
  settings: Settings,
  db: Database,
  signal: AbortSignal,
): Promise<void> {
  if (!isDailyBackupDue(settings)) return recordBackupResult(db, settings)
  const execution = promisify(execFile)(process.execPath, [CLI_PATH, 'backup'], { signal })
  const { pid } = execution.child
  if (pid) lowerPriority(pid)
  try {
    await execution
    log.info({ file: listDailyBackups(settings)[0] }, 'Wrote the daily backup.')
  } catch (error) {
    if (signal.aborted) return
    const { stderr, message } = error as Error & { stderr?: string }
    logError('daily backup', error)
    return recordBackupResult(db, settings, (stderr?.trim() || message).slice(0, MAX_MESSAGE_LENGTH))
  }
  await recordBackupResult(db, settings)
}
