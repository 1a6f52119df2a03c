import { createReadStream, createWriteStream } from 'node:fs'
import { appendFile, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import type { SanityClient } from '@sanity/client'
import { pack, type Pack } from 'tar-stream'
import type { Database } from '#core/db/database'
import type { ImportProgress } from '#core/imports/importer'
import {
  ASSETS_FILE,
  DATA_FILE,
  getAssetArchivePath,
  getAssetKey,
  getAssetMetadata,
  REDIRECTS_FILE,
  type RedirectsExport,
} from '#core/imports/store/archive-layout'
import {
  collectObjects,
  fetchDocuments,
  getAssetKind,
  isAssetType,
  isFields,
  isSystemDocument,
  listDocuments,
  type Document,
} from '#core/imports/store/documents'
import { splitIntoBatches } from '#core/lib/batches'
import { AppError } from '#core/lib/errors'

const ROOT_DIRECTORY = 'cybersafe-export'
const BATCH_SIZE = 200

export interface ExportSource {
  db: Database
  client: SanityClient
  /** `path` is the `path` field of the asset document. */
  readAsset(path: string): Promise<Response>
  temporaryDirectory: string
  onProgress(progress: ImportProgress): void
}

export interface ExportCounts {
  documents: number
  assets: number
}

/**
 * Sanity's importer resolves an asset by path and restores a plain reference, so other kinds of reference are left
 * unchanged.
 */
function withAssetPaths(document: Document, assetIds: Set<string>): Document {
  for (const assetField of collectObjects(document).slice(1)) {
    const { _ref: id, _type, ...extraFields } = isFields(assetField.asset) ? assetField.asset : {}
    if (
      typeof id !== 'string' ||
      !assetIds.has(id) ||
      _type !== 'reference' ||
      Object.keys(extraFields).length > 0
    )
      continue
    assetField._sanityAsset = `${getAssetKind(id)}@file://./${getAssetArchivePath(id)}`
    delete assetField.asset
  }
  return document
}

function addEntry(tar: Pack, name: string, size: number, bytes: AsyncIterable<Uint8Array>): Promise<void> {
  const entry = tar.entry({ name: `${ROOT_DIRECTORY}/${name}`, size })
  return pipeline(bytes, entry as unknown as NodeJS.WritableStream)
}

function addJson(tar: Pack, name: string, value: object): void {
  tar.entry({ name: `${ROOT_DIRECTORY}/${name}` }, JSON.stringify(value))
}

async function writeEntries(
  tar: Pack,
  { db, client, readAsset, temporaryDirectory, onProgress }: ExportSource,
): Promise<ExportCounts> {
  const listings = (await listDocuments(client)).filter((listing) => !isSystemDocument(listing))
  const assetIds = new Set(listings.filter(({ _type }) => isAssetType(_type)).map(({ _id }) => _id))
  const ids = listings.map(({ _id }) => _id).filter((id) => !assetIds.has(id))
  const counts = { documents: 0, assets: 0 }

  // A tar header needs the entry size up front, so the documents are buffered on disk.
  const dataFile = join(temporaryDirectory, DATA_FILE)
  await writeFile(dataFile, '')
  for (const batch of splitIntoBatches(ids, BATCH_SIZE)) {
    const documents = await fetchDocuments(client, batch)
    await appendFile(
      dataFile,
      documents.map((document) => `${JSON.stringify(withAssetPaths(document, assetIds))}\n`).join(''),
    )
    onProgress({ step: 'Documents', done: (counts.documents += documents.length), total: ids.length })
  }
  await addEntry(tar, DATA_FILE, (await stat(dataFile)).size, createReadStream(dataFile))

  const assetMetadata: Record<string, object> = {}
  for (const batch of splitIntoBatches([...assetIds], BATCH_SIZE)) {
    for (const asset of await fetchDocuments(client, batch)) {
      const { ok, status, headers, body } = await readAsset(String(asset.path))
      if (!ok || !body)
        throw new AppError(
          500,
          'missing_asset',
          `The file of the asset ${asset._id} answered ${status}. Restore it, or delete the asset.`,
        )
      await addEntry(
        tar,
        getAssetArchivePath(asset._id),
        Number(headers.get('content-length')),
        body as unknown as AsyncIterable<Uint8Array>,
      )
      assetMetadata[getAssetKey(asset._id)] = { ...getAssetMetadata(asset), _createdAt: asset._createdAt }
      onProgress({ step: 'Pictures and files', done: (counts.assets += 1), total: assetIds.size })
    }
  }
  addJson(tar, ASSETS_FILE, assetMetadata)
  const redirects: RedirectsExport = {
    oldAddresses: await db.selectFrom('oldAddresses').selectAll().execute(),
    slugs: await db.selectFrom('slugs').selectAll().execute(),
  }
  addJson(tar, REDIRECTS_FILE, redirects)
  tar.finalize()
  return counts
}

/** Writes every document, drafts included, and every asset, as `sanity dataset export` would. */
export async function exportDataset(source: ExportSource, path: string): Promise<ExportCounts> {
  const tar = pack()
  const writePromise = pipeline(
    tar as AsyncIterable<Buffer>,
    createGzip(),
    createWriteStream(path, { flush: true }),
  )
  const countsPromise = writeEntries(tar, source)
  countsPromise.catch((error: Error) => tar.destroy(error))
  await writePromise
  return countsPromise
}
