import pLimit from 'p-limit'
import { IdleWorker } from '#core/lib/idle-worker'
import type { Catalog, CatalogChange } from './catalog'
import { CorruptCatalogError } from './corruption'
import type { CatalogJob, CatalogJobResult } from './worker'

/** A change of up to this many items takes less time than a worker's startup, and does not delay requests. */
const MAX_INLINE_CHANGE_COUNT = 5

type CatalogWorker = IdleWorker<CatalogJob, CatalogJobResult>

/** Serializes changes to a catalog, and applies large ones off the main thread. */
export class CatalogWriter {
  private readonly writeQueue = pLimit(1)
  private readonly worker: CatalogWorker
  /** A second thread, so that an integrity check delays no write. */
  private readonly verifier: CatalogWorker

  constructor(
    private readonly catalog: Catalog,
    workerFile: string,
  ) {
    const options = { workerData: { file: catalog.file, cmsName: catalog.cmsName } }
    this.worker = new IdleWorker(workerFile, options)
    this.verifier = new IdleWorker(workerFile, options)
  }

  readonly writeChange = (change: CatalogChange): Promise<void> =>
    this.writeQueue(async () => {
      if (Object.values(change).flat().length <= MAX_INLINE_CHANGE_COUNT) this.catalog.applyChange(change)
      else await this.runJob(this.worker, change)
    })

  /** Reads the whole file. Rejects if it is corrupt, or if close() interrupts it. */
  verifyIntegrity(): Promise<void> {
    return this.runJob(this.verifier, 'verify').finally(() => this.verifier.close())
  }

  /** Terminates the workers. The next job starts a new one. */
  async close(): Promise<void> {
    await Promise.all([this.verifier.close(), this.writeQueue(() => this.worker.close())])
  }

  private async runJob(worker: CatalogWorker, job: CatalogJob): Promise<void> {
    const { connection } = this.catalog
    connection.assertOpen()
    const { invalidatesMemo, corruption } = await worker.runJob(job)
    if (invalidatesMemo) this.catalog.clearMemoCache()
    if (corruption === undefined) return
    const error = new CorruptCatalogError(corruption)
    connection.onCorruption(error)
    throw error
  }
}
