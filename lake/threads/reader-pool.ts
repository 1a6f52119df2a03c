import { setTimeout as sleep } from 'node:timers/promises'
import { createUnavailableError, LakeError } from '#lake/errors'
import { LIMITS } from '#lake/limits'
import type { QueryRequest } from '#lake/query/handle-query'
import type { StoreLocation } from '#lake/store/store'
import { TIMEOUT_ERROR_TYPE } from '#lake/timeout'
import type { JobInput, JobResult } from './jobs'
import { WorkerThread, type ThreadOptions } from './worker-thread'

const IDLE_TIMEOUT_MS = 5_000
/** Starting a worker takes longer than this, so a read first waits this long for the primary reader. */
const SECONDARY_START_DELAY_MS = 75

/** Returns undefined if the query exceeded its timeout. */
async function resolveUnlessTimedOut(result: Promise<JobResult>): Promise<JobResult | undefined> {
  try {
    return await result
  } catch (error) {
    if (error instanceof LakeError && error.info.type === TIMEOUT_ERROR_TYPE) return undefined
    throw error
  }
}

/**
 * Two reader threads, started on demand. The primary uses the full query timeout. While it is busy, the secondary tries
 * each query with a short timeout and queues slow ones on the primary, so small reads never wait behind them.
 */
export class ReaderPool {
  private readonly primary: WorkerThread
  private readonly secondary: WorkerThread
  private primaryJobCount = 0
  private primaryQueueTail: Promise<unknown> = Promise.resolve()

  constructor(
    location: StoreLocation,
    private readonly writer: WorkerThread,
    options: ThreadOptions,
  ) {
    this.primary = new WorkerThread(location, { idleMs: IDLE_TIMEOUT_MS, ...options })
    this.secondary = new WorkerThread(location, { idleMs: IDLE_TIMEOUT_MS, ...options })
  }

  async query(request: Omit<QueryRequest, 'timeoutMs'>): Promise<JobResult> {
    const shortTimeoutRequest = { ...request, timeoutMs: LIMITS.quickQueryMs }
    // An index lookup, such as fetching a just-published document, runs on the writer instead of waiting for a reader
    // to start.
    if (!this.primary.isIdle && this.writer.isIdle) {
      const result = await resolveUnlessTimedOut(
        this.writer.run('query', { ...shortTimeoutRequest, isLookupOnly: true }),
      )
      if (result) return result
    }
    const runWithFullTimeout = (): Promise<JobResult> =>
      this.primary.run('query', { ...request, timeoutMs: LIMITS.queryMs })
    return this.runOnFirstAvailable(runWithFullTimeout, async () => {
      const result = await resolveUnlessTimedOut(this.secondary.run('query', shortTimeoutRequest))
      if (result) return result
      if (this.primaryJobCount > LIMITS.queuedQueries)
        throw createUnavailableError('Too many slow queries are waiting')
      return this.runOnPrimary(runWithFullTimeout)
    })
  }

  read<Name extends 'documents' | 'exportPage' | 'transactionLog' | 'pastDocuments'>(
    name: Name,
    input: JobInput<Name>,
  ): Promise<JobResult> {
    return this.runOnFirstAvailable(
      () => this.primary.run(name, input),
      () => this.secondary.run(name, input),
    )
  }

  /** Keeps a reader running until the returned function is called. */
  retain(): () => void {
    return this.primary.retain()
  }

  async close(): Promise<void> {
    await Promise.all([this.primary.close(), this.secondary.close()])
  }

  /** Runs the job of whichever reader becomes available first. */
  private async runOnFirstAvailable(
    primaryJob: () => Promise<JobResult>,
    secondaryJob: () => Promise<JobResult>,
  ): Promise<JobResult> {
    let isWaiting = true
    let secondaryReady: Promise<unknown> | undefined
    while (this.primaryJobCount > 0) {
      if (this.secondary.isIdle) return secondaryJob()
      secondaryReady ??= sleep(SECONDARY_START_DELAY_MS).then(() =>
        isWaiting ? this.secondary.run('ping', undefined) : undefined,
      )
      const firstAvailable = await Promise.race([
        this.primaryQueueTail.then(() => 'main'),
        secondaryReady.then(() => 'spare'),
      ])
      if (firstAvailable === 'spare') return secondaryJob()
    }
    isWaiting = false
    return this.runOnPrimary(primaryJob)
  }

  /** Runs jobs serially, so that a query that crashes the worker fails no other job. */
  private runOnPrimary(job: () => Promise<JobResult>): Promise<JobResult> {
    this.primaryJobCount++
    const result = this.primaryQueueTail.then(job).finally(() => this.primaryJobCount--)
    this.primaryQueueTail = result.then(
      () => {},
      () => {},
    )
    return result
  }
}
