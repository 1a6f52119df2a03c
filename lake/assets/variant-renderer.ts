import { constants } from 'node:os'
import { basename } from 'node:path'
import pLimit from 'p-limit'
import { createUnavailableError } from '#lake/errors'
import { LIMITS } from '#lake/limits'
import { ImageProcess } from './image-process'
import type { ImageVariant } from './image-variant'
import { ResizeCache } from './resize-cache'

const { PRIORITY_NORMAL, PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority
/** How often a running job checks for clients. It also bounds how often disconnects can restart a process. */
const CLIENT_CHECK_INTERVAL_MS = 1_000

type QueueName = keyof typeof LIMITS.queuedVariants
export type RequestClass = Exclude<QueueName, 'large'>

interface Job {
  /** One for each request that shares the job. */
  signals: AbortSignal[]
  completion: Promise<void>
}

const hasClient = (signals: AbortSignal[]): boolean => signals.some(({ aborted }) => !aborted)

/** Renders variants in order, each once, and only while a client waits for it. */
class VariantQueue {
  private readonly jobs = new Map<string, Job>()
  private readonly limit = pLimit(1)
  private readonly process: ImageProcess
  private activeController?: AbortController
  private isClosed = false

  constructor(
    private readonly cache: ResizeCache,
    private readonly maxJobCount: number,
    priority: number,
  ) {
    this.process = new ImageProcess(priority)
  }

  async renderFile(
    file: string,
    originalFile: string,
    variant: ImageVariant,
    signal: AbortSignal,
  ): Promise<void> {
    const existing = this.jobs.get(file)
    if (existing) {
      existing.signals.push(signal)
      return existing.completion
    }
    if ([...this.jobs.values()].filter((job) => hasClient(job.signals)).length >= this.maxJobCount)
      throw createUnavailableError(`${this.maxJobCount} image transforms are already queued. Retry later`)
    const signals = [signal]
    const completion = this.limit(() => this.runJob(file, originalFile, variant, signals)).finally(() =>
      this.jobs.delete(file),
    )
    this.jobs.set(file, { signals, completion })
    return completion
  }

  async close(): Promise<void> {
    this.isClosed = true
    this.activeController?.abort(createUnavailableError('The lake is shutting down'))
    await this.limit(() => this.process.close())
  }

  private async runJob(
    file: string,
    inputFile: string,
    variant: ImageVariant,
    signals: AbortSignal[],
  ): Promise<void> {
    if (this.isClosed) throw createUnavailableError('The lake is shutting down')
    const disconnectError = createUnavailableError(
      'The image transform was cancelled because its client disconnected',
    )
    if (!hasClient(signals)) throw disconnectError
    const controller = (this.activeController = new AbortController())
    const interval = setInterval(
      () => hasClient(signals) || controller.abort(disconnectError),
      CLIENT_CHECK_INTERVAL_MS,
    )
    const timeout = setTimeout(
      () =>
        controller.abort(
          createUnavailableError(`The image transform timed out after ${LIMITS.imageSeconds} s`),
        ),
      LIMITS.imageSeconds * 1_000,
    )
    try {
      await this.cache.addFile(file, (outputFile) =>
        this.process.runJob({ inputFile, outputFile, variant }, controller.signal),
      )
    } catch (error) {
      controller.signal.throwIfAborted()
      throw error
    } finally {
      clearInterval(interval)
      clearTimeout(timeout)
    }
  }
}

/** Uses independent queues, so that arbitrary anonymous transforms delay neither the site's images nor the Studio's. */
export class VariantRenderer {
  private readonly cache: ResizeCache
  private readonly queues: Record<QueueName, VariantQueue>

  constructor(directory: string) {
    const { staff, priority, standard, large } = LIMITS.queuedVariants
    this.cache = new ResizeCache(directory)
    this.queues = {
      staff: new VariantQueue(this.cache, staff, PRIORITY_NORMAL),
      priority: new VariantQueue(this.cache, priority, PRIORITY_NORMAL),
      standard: new VariantQueue(this.cache, standard, PRIORITY_BELOW_NORMAL),
      large: new VariantQueue(this.cache, large, PRIORITY_LOW),
    }
  }

  /** Returns the path of `variant` of `originalFile`. `signal` aborts when the client disconnects. */
  async getFile(
    originalFile: string,
    variant: ImageVariant,
    requestClass: RequestClass,
    signal: AbortSignal,
  ): Promise<string> {
    const isLarge = variant.canvas.width * variant.canvas.height > LIMITS.standardVariantPixels
    const queue = this.queues[requestClass === 'standard' && isLarge ? 'large' : requestClass]
    const file = this.cache.getPath(`${basename(originalFile)} ${JSON.stringify(variant)}`, variant.format)
    if (!(await this.cache.hasFile(file))) await queue.renderFile(file, originalFile, variant, signal)
    return file
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.queues).map((queue) => queue.close()))
  }
}
