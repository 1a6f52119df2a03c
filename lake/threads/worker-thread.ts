import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'
import type { StreamEvent } from '#lake/changes/transaction-tail'
import { createTooLargeError, createUnavailableError, LakeError } from '#lake/errors'
import type { StoreLocation } from '#lake/store/store'
import type { JobInput, JobName, JobResult, WorkerMessage, WorkerRequest } from './jobs'

export interface ThreadOptions {
  /** The worker exits after this many milliseconds without a job, releasing its memory. If unset, it keeps running. */
  idleMs?: number
  onInternalError(error: unknown): void
  onEvents?(stream: number, events: StreamEvent[]): void
  onExit?(): void
}

interface PendingJob {
  resolve(result: JobResult): void
  reject(error: unknown): void
}

/** A small young generation reduces memory use; the old generation limit protects the host from a runaway worker. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 768 }

/** A worker that starts on demand, and restarts after an exit or crash. Jobs run in order. */
export class WorkerThread {
  private worker?: Worker
  private allExited: Promise<unknown> = Promise.resolve()
  private readonly pendingJobs = new Map<number, PendingJob>()
  private nextId = 0
  private retainCount = 0
  private idleTimer?: NodeJS.Timeout
  private isClosed = false

  constructor(
    private readonly location: StoreLocation,
    private readonly options: ThreadOptions,
  ) {}

  /** Whether a job would start immediately. */
  get isIdle(): boolean {
    return this.worker !== undefined && this.pendingJobs.size === 0
  }

  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobResult> {
    if (this.isClosed) return Promise.reject(createUnavailableError('The lake is shutting down'))
    const worker = (this.worker ??= this.startWorker())
    const id = this.nextId++
    return new Promise<JobResult>((resolve, reject) => {
      worker.postMessage({ type: 'job', id, name, input } satisfies WorkerRequest)
      this.pendingJobs.set(id, { resolve, reject })
    }).finally(this.retain())
  }

  /** Keeps the worker running until the returned function is called. */
  retain(): () => void {
    if (!this.isClosed) this.worker ??= this.startWorker()
    this.retainCount++
    clearTimeout(this.idleTimer)
    return () => {
      const { idleMs } = this.options
      if (--this.retainCount === 0 && idleMs)
        this.idleTimer = setTimeout(() => this.stopWorker(), idleMs).unref()
    }
  }

  /** Waits for the submitted jobs to finish. */
  async close(): Promise<void> {
    this.isClosed = true
    this.worker?.postMessage({ type: 'close' } satisfies WorkerRequest)
    await this.allExited
  }

  private stopWorker(): void {
    this.worker?.postMessage({ type: 'close' } satisfies WorkerRequest)
    this.worker = undefined
  }

  private startWorker(): Worker {
    const entry = createRequire(import.meta.url).resolve('#lake-worker')
    const worker = new Worker(entry, {
      workerData: this.location,
      resourceLimits: RESOURCE_LIMITS,
      execArgv: [],
    })
    let cause: unknown = createUnavailableError('The lake is restarting a worker. Try again.')
    worker.on('message', (message: WorkerMessage) => this.handleMessage(message))
    worker.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') cause = error
      else
        this.takePendingJob(this.pendingJobs.keys().next().value)?.reject(
          createTooLargeError('The request needs too much memory'),
        )
    })
    const exited = new Promise((resolve) => worker.once('exit', resolve)).then(() => {
      // The worker exited on its idle timeout; any pending jobs belong to its replacement.
      if (this.worker !== worker) return
      this.worker = undefined
      for (const id of this.pendingJobs.keys()) this.takePendingJob(id)?.reject(cause)
      this.options.onExit?.()
    })
    this.allExited = this.allExited.then(() => exited)
    return worker
  }

  private handleMessage(message: WorkerMessage): void {
    if (message.type === 'result') this.takePendingJob(message.id)?.resolve(message.result)
    else if (message.type === 'events') this.options.onEvents?.(message.stream, message.events)
    else if (message.type === 'internalError') this.options.onInternalError(message.error)
    else if (message.type === 'error') {
      const { status, type, description, details } = message.info
      this.takePendingJob(message.id)?.reject(new LakeError(status, type, description, details))
    }
  }

  private takePendingJob(id = -1): PendingJob | undefined {
    const job = this.pendingJobs.get(id)
    this.pendingJobs.delete(id)
    return job
  }
}
