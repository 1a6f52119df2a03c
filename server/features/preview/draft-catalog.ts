import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { Catalog } from '#core/catalog/catalog'
import { deleteCatalogFile } from '#core/catalog/catalog-file'
import { createCmsReader } from '#core/catalog/cms-reader'
import { CatalogReplica } from '#core/catalog/replica'
import { withEditMarks } from '#core/features/preview/edit-marks'
import { logError } from '#server/log'
import { getWorkerPath } from '#server/paths'
import type { Runtime } from '#server/runtime'

export interface DraftCatalog {
  /** Returns the catalog once every change received so far has been applied. */
  getCurrent(): Promise<Catalog>
  close(): Promise<void>
}

/** Starts as a copy of the public catalog, so the sync has only the drafts to fetch. */
export async function openDraftCatalog({
  settings,
  cms,
  catalog: publishedCatalog,
}: Runtime): Promise<DraftCatalog> {
  const file = join(settings.DATA_DIR, `preview-${settings.PORT}.sqlite`)
  deleteCatalogFile(file)
  const sourceDb = new Sqlite(publishedCatalog.file, { readonly: true })
  await sourceDb.backup(file).finally(() => sourceDb.close())

  const catalog = new Catalog(file, cms.name, withEditMarks)
  const replica = new CatalogReplica({
    cms: createCmsReader(cms.client, 'drafts'),
    catalog,
    workerFile: getWorkerPath('catalog'),
    isCmsEmbedded: cms.kind === 'embedded',
    retainsLastValid: true,
    onError: (error) => logError('preview sync', error),
  })
  return {
    async getCurrent() {
      await replica.waitUntilCurrent()
      return catalog
    },
    async close() {
      await replica.close()
      catalog.close()
      deleteCatalogFile(file)
    },
  }
}
