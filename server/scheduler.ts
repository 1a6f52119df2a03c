import { randomUUID } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Database } from '#core/db/database'
import { Lease } from '#core/db/leases'
import { SECOND } from '#core/lib/time'
import { withTimeout } from '#core/lib/timeout'
import { logError } from './log'

/** How long a killed process blocks others, including its own replacement, from running the jobs. */
const LEASE_DURATION_MS = 6 * SECOND

export interface Job {
  name: string
  /** The delay between the end of one run and the start of the next. */
  intervalMs: number
  /** The delay before the first run, for work that should not compete with startup. */
  initialDelayMs?: number
  /** A long run should return soon after `signal` is aborted. */
  run(signal: AbortSignal): Promise<void>
}

function sleepUnlessAborted(delayMs: number, signal: AbortSignal): Promise<void> {
  return sleep(delayMs, undefined, { signal }).catch(() => {})
}

/** Runs `job` repeatedly in this process until `signal` is aborted. A failed run is logged. */
async function runJobLoop(job: Job, signal: AbortSignal): Promise<void> {
  if (job.initialDelayMs) await sleepUnlessAborted(job.initialDelayMs, signal)
  while (!signal.aborted) {
    await job.run(signal).catch((error: unknown) => logError(job.name, error))
    await sleepUnlessAborted(job.intervalMs, signal)
  }
}

/** Runs each of `jobs` repeatedly in this process. Returns a function that stops them. */
export function startJobs(jobs: Job[]): () => Promise<void> {
  const abortController = new AbortController()
  // Every job listens to this signal, which Node would report as a listener leak.
  setMaxListeners(0, abortController.signal)
  const jobLoops = jobs.map((job) => runJobLoop(job, abortController.signal))
  return async () => {
    abortController.abort()
    await Promise.all(jobLoops)
  }
}

/** Runs each of `jobs` repeatedly, in whichever process holds the lease. Returns a function that stops them. */
export function scheduleJobs(db: Database, jobs: Job[]): () => Promise<void> {
  const lease = new Lease(db, { name: 'jobs', owner: randomUUID(), durationMs: LEASE_DURATION_MS })
  const shutdownController = new AbortController()

  async function tryAcquireLease(): Promise<boolean> {
    if (shutdownController.signal.aborted) return false
    const acquisition = lease.acquire().catch((error: unknown) => {
      logError('lease', error)
      return false
    })
    // Jobs must stop before an unrenewed lease passes to another node.
    return withTimeout(LEASE_DURATION_MS / 2, acquisition, () => false)
  }

  async function runLeaderLoop(): Promise<void> {
    while (!shutdownController.signal.aborted) {
      if (await tryAcquireLease()) {
        const stopJobs = startJobs(jobs)
        do await sleepUnlessAborted(LEASE_DURATION_MS / 3, shutdownController.signal)
        while (await tryAcquireLease())
        await stopJobs()
      }
      await sleepUnlessAborted(SECOND, shutdownController.signal)
    }
    // If the database is unreachable, the lease expires by itself.
    await lease.release().catch((error: unknown) => logError('lease', error))
  }

  const leaderLoop = runLeaderLoop()
  return () => {
    shutdownController.abort()
    return leaderLoop
  }
}
