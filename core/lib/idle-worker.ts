import { once } from 'node:events'
import { constants, getPriority, setPriority } from 'node:os'
import { parentPort, Worker, type WorkerOptions } from 'node:worker_threads'
import { SECOND } from './time'

const IDLE_TIMEOUT_MS = 5 * SECOND

/** A worker thread that starts on demand and terminates after IDLE_TIMEOUT_MS, which frees its memory. */
export class IdleWorker<Job, Result> {
  private worker: Worker | undefined
  private idleTimer: NodeJS.Timeout | undefined
  private lastJobId = 0
  private runningJobCount = 0

  constructor(
    private readonly file: string,
    private readonly options: WorkerOptions = {},
  ) {}

  /** An error or an abort terminates the worker and rejects all its jobs. The next job starts a new one. */
  async runJob(job: Job, signal?: AbortSignal): Promise<Result> {
    clearTimeout(this.idleTimer)
    const worker = (this.worker ??= this.startWorker())
    const eventName = `job ${(this.lastJobId += 1)}`
    this.runningJobCount += 1
    try {
      worker.postMessage([eventName, job])
      const [result] = (await once(worker, eventName, { signal })) as [Result]
      return result
    } catch (error) {
      await this.terminateWorker(worker)
      throw error
    } finally {
      this.runningJobCount -= 1
      if (this.runningJobCount === 0)
        this.idleTimer = setTimeout(() => void this.close(), IDLE_TIMEOUT_MS).unref()
    }
  }

  async close(): Promise<void> {
    if (this.worker) await this.terminateWorker(this.worker)
  }

  private startWorker(): Worker {
    const worker = new Worker(this.file, { resourceLimits: { maxYoungGenerationSizeMb: 8 }, ...this.options })
    return worker
      .setMaxListeners(0)
      .on('message', ([eventName, result]: [string, Result]) => worker.emit(eventName, result))
      .on('error', () => void this.terminateWorker(worker))
      .on('exit', () => worker.emit('error', new Error('The worker exited before its job completed.')))
  }

  private async terminateWorker(worker: Worker): Promise<void> {
    if (this.worker === worker) this.worker = undefined
    await worker.terminate()
  }
}

/** Call this in the worker's entry file, to handle the jobs of an IdleWorker. */
export function registerJobHandler<Job>(handleJob: (job: Job) => unknown): void {
  // Gives the main thread priority. On other platforms, this would lower the priority of the whole process.
  if (process.platform === 'linux')
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL))
  parentPort?.on('message', ([eventName, job]: [string, Job]) => {
    void Promise.resolve(handleJob(job)).then((result) => parentPort?.postMessage([eventName, result]))
  })
}
