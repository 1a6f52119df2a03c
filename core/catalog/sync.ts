import type { Database } from '#core/db/database'
import type { Tables } from '#core/db/tables'
import { BATCH_ROW_COUNT, splitIntoBatches } from '#core/lib/batches'
import { MINUTE, SECOND } from '#core/lib/time'
import { withTimeout } from '#core/lib/timeout'
import type { Catalog, CatalogChange } from './catalog'
import type { CmsReader } from './cms-reader'
import type { SyncFailureCause } from './health'
import { saveSlugHistory } from './slug-history'

/** Small enough that parsing a batch does not delay requests. */
const BATCH_SIZE = 50
const COMPARE_INTERVAL_MS = 5 * MINUTE
/** A failure or a pending operation that lasts longer is reported by findPersistentFailure(). */
const FAILURE_GRACE_MS = 30 * SECOND
const SLUG_WRITE_TIMEOUT_MS = 3 * SECOND

export interface SyncOptions {
  cms: CmsReader
  catalog: Catalog
  write(change: CatalogChange): unknown
  /** Stores the slug history. Undefined for a catalog of drafts. */
  db?: Database
  onChange?(): void
  onError(error: unknown): void
  retryDelayMs?: number
}

/**
 * Keeps the catalog in sync with the CMS. The listener only reports ids, and a single loop fetches them, so an older
 * version never overwrites a newer one. A comparison of revisions, after each connection and on a timer, finds the
 * changes that the listener missed.
 */
export class CatalogSync {
  /** Resolves once the first full sync has completed, or the sync has stopped. */
  readonly initialSync: Promise<void>
  private resolveInitialSync = (): void => {}
  /** Ids reported by the listener. An editor is waiting for them, so they precede `outdatedIds`. */
  private readonly changedIds = new Set<string>()
  private readonly outdatedIds = new Set<string>()
  private needsComparison = false
  private hasCompared = false
  private activeLoop: Promise<void> | undefined
  private isStopped = false
  /** The start time of each unresolved failure. */
  private readonly failures = new Map<SyncFailureCause, number>()
  /** The operation that the loop is waiting for. */
  private operation: { cause: SyncFailureCause; startTime: number } | undefined
  private readonly unsavedSlugs = new Map<string, Tables['slugs']>()
  private stopWatching = (): void => {}
  private readonly timer = setInterval(() => this.scheduleComparison(), COMPARE_INTERVAL_MS).unref()

  constructor(private readonly options: SyncOptions) {
    this.initialSync = new Promise((resolve) => (this.resolveInitialSync = resolve))
    this.recordFailure('listener')
    this.startWatching()
  }

  /** Returns a failure that has blocked the sync for over FAILURE_GRACE_MS, preferring local causes. */
  findPersistentFailure(): { cause: SyncFailureCause; since: string } | undefined {
    const pending = this.operation ? [[this.operation.cause, this.operation.startTime] as const] : []
    const persistentFailures = [...this.failures, ...pending].filter(
      ([, time]) => Date.now() - time > FAILURE_GRACE_MS,
    )
    const failure = persistentFailures.find(([cause]) => cause === 'catalog') ?? persistentFailures[0]
    return failure && { cause: failure[0], since: new Date(failure[1]).toISOString() }
  }

  /** Resolves once every change reported so far is applied. */
  async waitUntilIdle(): Promise<void> {
    await this.initialSync
    await this.activeLoop
  }

  async stop(): Promise<void> {
    this.isStopped = true
    clearInterval(this.timer)
    this.stopWatching()
    this.resolveInitialSync()
    await this.activeLoop
  }

  private startWatching(): void {
    this.stopWatching = this.options.cms.watchChanges({
      onConnect: () => {
        this.failures.delete('listener')
        this.scheduleComparison()
      },
      onDisconnect: () => this.recordFailure('listener'),
      onChange: (id) => {
        this.changedIds.add(id)
        this.scheduleLoop()
      },
      onError: (error) => {
        this.recordFailure('listener')
        this.scheduleRetry(error, () => this.startWatching())
      },
    })
  }

  private recordFailure(cause: SyncFailureCause, startTime = Date.now()): void {
    if (!this.failures.has(cause)) this.failures.set(cause, startTime)
  }

  /** Attributes a failure or a hang from now on to `cause`. */
  private beginOperation(cause: SyncFailureCause): void {
    this.operation = { cause, startTime: Date.now() }
  }

  private scheduleRetry(error: unknown, operation: () => void): void {
    if (this.isStopped) return
    this.options.onError(error)
    setTimeout(() => this.isStopped || operation(), this.options.retryDelayMs ?? 2 * SECOND).unref()
  }

  private scheduleComparison(): void {
    this.needsComparison = true
    this.scheduleLoop()
  }

  private scheduleLoop(): void {
    // Deferring the start batches the events of one transaction into one fetch.
    this.activeLoop ??= new Promise((resolve) => setImmediate(resolve)).then(() => this.runLoop())
  }

  private async runLoop(): Promise<void> {
    try {
      while (!this.isStopped) {
        if (this.changedIds.size > 0) await this.fetchBatch(this.changedIds)
        else if (this.outdatedIds.size > 0) await this.fetchBatch(this.outdatedIds)
        else if (this.needsComparison) await this.compareRevisions()
        else return this.finishPass()
      }
    } catch (error) {
      this.recordFailure(this.operation?.cause ?? 'catalog', this.operation?.startTime)
      // The failed batch has left its queue, so only a comparison can show that nothing is missing.
      this.needsComparison = true
      this.scheduleRetry(error, () => this.scheduleComparison())
    } finally {
      this.activeLoop = undefined
      this.operation = undefined
    }
  }

  private finishPass(): void {
    this.beginOperation('catalog')
    if (this.hasCompared) this.options.catalog.markPopulated()
    this.failures.delete('catalog')
    this.failures.delete('cms')
    if (this.hasCompared) this.resolveInitialSync()
  }

  /** Slugs that the database does not accept are retried later: its outage must not keep a removed text public. */
  private async saveSlugs(ids: string[]): Promise<void> {
    const { catalog, db, onError } = this.options
    if (!db) return
    for (const row of catalog.listOwnedSlugs(ids)) this.unsavedSlugs.set(`${row.type} ${row.slug}`, row)
    try {
      for (const batch of splitIntoBatches([...this.unsavedSlugs], BATCH_ROW_COUNT)) {
        const write = saveSlugHistory(
          db,
          batch.map(([, row]) => row),
        )
        if (await withTimeout(SLUG_WRITE_TIMEOUT_MS, write, () => 'timeout'))
          throw new Error(`Saving slugs timed out after ${SLUG_WRITE_TIMEOUT_MS} ms`)
        for (const [key] of batch) this.unsavedSlugs.delete(key)
      }
    } catch (error) {
      onError(error)
    }
  }

  private async fetchBatch(queue: Set<string>): Promise<void> {
    const { cms } = this.options
    const ids: string[] = []
    for (const id of queue) {
      queue.delete(id)
      if (ids.push(id) === BATCH_SIZE) break
    }
    this.beginOperation('cms')
    const documents = await cms.fetchDocuments(ids)
    this.beginOperation('catalog')
    const existingIds = new Set(documents.map(({ _id }) => _id))
    // Saved before the write, so that a crash cannot lose a slug that was public.
    await this.saveSlugs(ids)
    // After a rebuild, another sync may have stored newer versions.
    if (this.isStopped) return
    await this.options.write({ documents, removedIds: ids.filter((id) => !existingIds.has(id)) })
    this.options.onChange?.()
    await this.saveSlugs(ids)
  }

  private async compareRevisions(): Promise<void> {
    const { cms, catalog } = this.options
    this.needsComparison = false
    for (let afterId: string | undefined = ''; afterId !== undefined;) {
      this.beginOperation('cms')
      const page = await cms.listRevisionsAfter(afterId)
      this.beginOperation('catalog')
      if (afterId === '' && page.length === 0 && !catalog.isEmpty()) {
        // A private dataset returns an empty result for an invalid token.
        this.recordFailure('empty-dataset')
        this.resolveInitialSync()
        return this.options.onError(
          new Error('The CMS lists no documents, so the site keeps what it has. Check its token.'),
        )
      }
      const lastId: string | undefined = page.at(-1)?._id
      const localRevisions = catalog.getRevisions(afterId, lastId)
      for (const { _id, _rev } of page) {
        if (localRevisions.get(_id) !== _rev) this.outdatedIds.add(_id)
        localRevisions.delete(_id)
      }
      for (const id of localRevisions.keys()) this.outdatedIds.add(id)
      afterId = lastId
    }
    this.hasCompared = true
    this.failures.delete('empty-dataset')
    await this.saveSlugs([])
  }
}
