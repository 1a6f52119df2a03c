import { scrubDatabase, scrubWal } from '#core/db/scrub'
import { DAY, HOUR, MINUTE } from '#core/lib/time'
import { runDailyBackupIfDue } from '#server/backup/daily'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'

const HISTORY_RETENTION_MS = 90 * DAY
const INITIAL_DELAY_MS = 5 * MINUTE

export function createBackupJobs({ db }: Runtime): Job[] {
  return [
    // Anyone can erase quiz progress, so that must not cause frequent rewrites of the file.
    { name: 'scrub database', intervalMs: DAY, initialDelayMs: MINUTE, run: () => scrubDatabase(db) },
    { name: 'scrub WAL', intervalMs: MINUTE, initialDelayMs: MINUTE, run: () => scrubWal(db) },
  ]
}

/** These take no lease, since the lease owner may not be the node that hosts the lake. */
export function createBackupProcessJobs({ settings, db, cms }: Runtime): Job[] {
  const jobs: Job[] = [
    { name: 'daily backup', intervalMs: HOUR, run: (signal) => runDailyBackupIfDue(settings, db, signal) },
    {
      name: 'prune history',
      intervalMs: DAY,
      run: async (signal) => cms.lake?.pruneHistory?.(new Date(Date.now() - HISTORY_RETENTION_MS), signal),
    },
  ]
  return jobs.map((job) => ({ ...job, initialDelayMs: INITIAL_DELAY_MS }))
}
