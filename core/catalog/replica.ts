import { setImmediate as yieldToEventLoop, setTimeout as sleep } from 'node:timers/promises'
import { HOUR, SECOND } from '#core/lib/time'
import { Catalog } from './catalog'
import { deleteCatalogFile } from './catalog-file'
import { CatalogWriter } from './catalog-writer'
import type { CatalogHealth } from './health'
import { CatalogSync, type SyncOptions } from './sync'

const VERIFY_INTERVAL_MS = HOUR
const REBUILD_RETRY_DELAY_MS = 2 * SECOND

export interface ReplicaOptions extends Omit<SyncOptions, 'write'> {
  workerFile: string
  /** True if the CMS runs in this process, which makes its failure this node's failure. */
  isCmsEmbedded: boolean
  /** See CatalogChange. */
  retainsLastValid?: boolean
}

/**
 * Keeps `catalog` in sync, and rebuilds it from the CMS when it is corrupt. Every read throws a 503 during a rebuild:
 * in a partial catalog, pages and jobs would take a missing document for a deleted one.
 */
export class CatalogReplica {
  readonly writer: CatalogWriter
  private sync: CatalogSync
  private rebuild: { since: string; completion: Promise<void> } | undefined
  private readonly shutdown = new AbortController()
  private abortPopulate = (): void => {}
  private readonly timer = setInterval(() => void this.verifyIntegrity(), VERIFY_INTERVAL_MS).unref()

  constructor(private readonly options: ReplicaOptions) {
    const { catalog, workerFile } = options
    catalog.connection.onCorruption = (error) => this.startRebuild(error)
    this.writer = new CatalogWriter(catalog, workerFile)
    this.sync = this.startSync(catalog, this.writer)
  }

  /** Resolves once the catalog has every change that the listener has reported so far, after any rebuild. */
  async waitUntilCurrent(): Promise<void> {
    for (let sync; (sync !== this.sync || this.rebuild) && !this.shutdown.signal.aborted;) {
      await this.rebuild?.completion
      sync = this.sync
      await sync.waitUntilIdle()
    }
  }

  /** Resolves once a rebuild that is in progress has ended. */
  async waitForRebuild(): Promise<void> {
    await this.rebuild?.completion
  }

  /** Checks the whole file in a worker, and starts a rebuild if it is corrupt. Never rejects. */
  async verifyIntegrity(): Promise<void> {
    await this.writer.verifyIntegrity().catch((error: unknown) => {
      if (!this.rebuild && !this.shutdown.signal.aborted) this.options.onError(error)
    })
  }

  getHealth(): CatalogHealth {
    if (this.rebuild) return { status: 'rebuilding', since: this.rebuild.since }
    const failure = this.sync.findPersistentFailure()
    if (!failure) return { status: 'ok' }
    const isLocal = failure.cause === 'catalog' || this.options.isCmsEmbedded
    return { status: isLocal ? 'stuck' : 'stale', ...failure }
  }

  /** Leaves `catalog` to be closed by its owner. */
  async close(): Promise<void> {
    this.shutdown.abort()
    this.abortPopulate()
    clearInterval(this.timer)
    await Promise.all([this.sync.stop(), this.rebuild?.completion])
    await this.writer.close()
  }

  private startSync(catalog: Catalog, writer: CatalogWriter): CatalogSync {
    const { retainsLastValid } = this.options
    return new CatalogSync({
      ...this.options,
      catalog,
      write: (change) => writer.writeChange(retainsLastValid ? { ...change, retainsLastValid } : change),
    })
  }

  private startRebuild(cause: Error): void {
    if (this.rebuild || this.shutdown.signal.aborted) return
    const { catalog, onError } = this.options
    onError(new Error(`${catalog.file} is corrupt (${cause.message}). Rebuilding it from the CMS.`))
    // Not awaited: a stopped sync writes nothing, and its request may hang.
    void this.sync.stop()
    const completion = this.runRebuild().finally(() => (this.rebuild = undefined))
    this.rebuild = { since: new Date().toISOString(), completion }
  }

  private async runRebuild(): Promise<void> {
    const { catalog, onChange, onError, retryDelayMs = REBUILD_RETRY_DELAY_MS } = this.options
    const { signal } = this.shutdown
    // The statement that failed may be inside a transaction, which has to unwind first.
    await yieldToEventLoop()
    catalog.close()
    onChange?.()
    await this.writer.close()
    while (!signal.aborted) {
      try {
        await this.populateNewFile()
        catalog.reopen()
        this.sync = this.startSync(catalog, this.writer)
        return onChange?.()
      } catch (error) {
        if (!signal.aborted) onError(error)
        await sleep(retryDelayMs, undefined, { signal }).catch(() => {})
      }
    }
  }

  private async populateNewFile(): Promise<void> {
    const { file, cmsName } = this.options.catalog
    deleteCatalogFile(file)
    const target = new Catalog(file, cmsName)
    const writer = new CatalogWriter(target, this.options.workerFile)
    const sync = this.startSync(target, writer)
    try {
      await new Promise((resolve, reject) => {
        this.abortPopulate = () => reject(new Error('The rebuild was interrupted by shutdown'))
        target.connection.onCorruption = reject
        void sync.initialSync.then(resolve)
      })
    } finally {
      void sync.stop()
      await writer.close()
      target.close()
    }
  }
}
