import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { getPriority, setPriority } from 'node:os'
import type { ImageVariant } from './image-variant'

const IDLE_TIMEOUT_MS = 10_000

export interface RenderJob {
  inputFile: string
  outputFile: string
  variant: ImageVariant
}

export interface RenderResult {
  errorMessage?: string
}

/**
 * Renders one variant at a time in a child process, which exits after IDLE_TIMEOUT_MS. A worker thread is not enough:
 * sharp cannot be interrupted, and would run on the thread pool that page requests and uploads use.
 */
export class ImageProcess {
  private child?: ChildProcess
  private idleTimer?: NodeJS.Timeout

  /** `priority` is one of `os.constants.priority`. */
  constructor(private readonly priority: number) {}

  /** Kills the process if `signal` aborts. The next job starts another. */
  async runJob(job: RenderJob, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted()
    clearTimeout(this.idleTimer)
    const child = (this.child ??= this.startChild())
    try {
      child.send(job)
      const [{ errorMessage }] = (await once(child, 'message', { signal })) as [RenderResult]
      if (errorMessage !== undefined) throw new Error(`Rendering ${job.inputFile} failed: ${errorMessage}`)
      this.idleTimer = setTimeout(() => this.close(), IDLE_TIMEOUT_MS).unref()
    } catch (error) {
      this.close()
      throw error
    }
  }

  close(): void {
    clearTimeout(this.idleTimer)
    this.child?.kill('SIGKILL')
    this.child = undefined
  }

  private startChild(): ChildProcess {
    const child = fork(createRequire(import.meta.url).resolve('#lake-image-worker'), { execArgv: [] })
    // `once` in runJob rejects on this event.
    child.on('exit', (code, signal) =>
      child.emit('error', new Error(`The image process exited: ${signal ?? code}`)),
    )
    child.on('error', () => this.child === child && this.close())
    try {
      if (child.pid) setPriority(child.pid, Math.max(getPriority(), this.priority))
    } catch {
      // A sandbox may forbid setPriority. The output is unaffected.
    }
    return child
  }
}
