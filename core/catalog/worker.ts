import { workerData } from 'node:worker_threads'
import { registerJobHandler } from '#core/lib/idle-worker'
import { Catalog, type CatalogChange } from './catalog'
import { openExistingCatalogFile } from './catalog-file'
import { findCorruption, isCorruptionError } from './corruption'

export type CatalogJob = CatalogChange | 'verify'

/** Corruption is a result, since an error loses its class on the way to the main thread. */
export interface CatalogJobResult {
  invalidatesMemo?: boolean
  corruption?: string
}

const { file, cmsName } = workerData as Pick<Catalog, 'file' | 'cmsName'>
let catalog: Catalog | undefined

registerJobHandler((job: CatalogJob): CatalogJobResult => {
  try {
    catalog ??= new Catalog(file, cmsName, undefined, openExistingCatalogFile)
    return job === 'verify'
      ? { corruption: findCorruption(file) }
      : { invalidatesMemo: catalog.applyChange(job) }
  } catch (error) {
    if (isCorruptionError(error)) return { corruption: error.message }
    throw error
  }
})
