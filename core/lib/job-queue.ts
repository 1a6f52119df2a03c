import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import { AppError } from './errors'

type Signals = (AbortSignal | undefined)[]

interface JobQueueOptions<Result> {
  /** Applies to jobs that have a signal. The server's own jobs are never rejected. */
  maxJobCount?: number
  cache?: { maxBytes: number; getByteCount(result: Result): number }
}

const isAwaited = (signals: Signals): boolean => signals.some((signal) => !signal?.aborted)

/** Runs costly jobs one at a time. Calls with one key share a job, which is skipped if all their signals abort first. */
export class JobQueue<Result extends object> {
  private readonly jobs = new Map<string, { signals: Signals; result: Promise<Result> }>()
  private readonly limit = pLimit(1)
  private readonly results: LRUCache<string, Result> | undefined
  private readonly maxJobCount: number
  private isClosed = false

  constructor({ maxJobCount = Infinity, cache }: JobQueueOptions<Result> = {}) {
    this.maxJobCount = maxJobCount
    this.results = cache && new LRUCache({ maxSize: cache.maxBytes, sizeCalculation: cache.getByteCount })
  }

  async runJob(key: string, compute: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const cached = this.results?.get(key)
    if (cached) return cached
    const existing = this.jobs.get(key)
    if (existing) {
      existing.signals.push(signal)
      return existing.result
    }
    if (signal && [...this.jobs.values()].filter((job) => isAwaited(job.signals)).length >= this.maxJobCount)
      throw new AppError(503, 'busy', 'Many files are being made. Try again in a minute.')

    const signals = [signal]
    const result = this.limit(async () => {
      if (this.isClosed || !isAwaited(signals))
        throw new AppError(503, 'cancelled', 'The client disconnected, or the server is shutting down.')
      const computed = await compute()
      this.results?.set(key, computed)
      return computed
    }).finally(() => this.jobs.delete(key))
    this.jobs.set(key, { signals, result })
    return result
  }

  /** Rejects every job that has not started. */
  close(): void {
    this.isClosed = true
  }
}
