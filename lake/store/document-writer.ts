import { createTooLargeError } from '#lake/errors'
import { getPublishedId, isDraftId } from '#lake/ids'
import { LIMITS, MIB } from '#lake/limits'
import type { LakeDocument } from '#lake/types'
import { computeSortKeys, listComputedColumns } from './computed-columns'
import { findRowKey } from './document-reader'
import { collectReferences } from './references'
import { indexDocumentText } from './search-index'
import type { Store } from './store'
import { LAYER } from './tables'

const MAX_HEAD_FIELD_LENGTH = 400

function getLayer({ _id, _type }: LakeDocument): number {
  if (_id.startsWith('_.') || _type.startsWith('sanity.previewUrl')) return LAYER.rawOnly
  if (isDraftId(_id)) return LAYER.draft
  return getPublishedId(_id) === _id ? LAYER.published : LAYER.rawOnly
}

/** Primitive values and the slug always stay in `head`, where SQL filters and sorts by them. */
function splitDocument(document: LakeDocument): { head: string; body?: string } {
  const head: string[] = []
  const body: string[] = []
  for (const [name, value] of Object.entries(document)) {
    const quotedName = JSON.stringify(name)
    const json = JSON.stringify(value)
    const isLarge = typeof value === 'object' && json.length > MAX_HEAD_FIELD_LENGTH && name !== 'slug'
    // A literal {} is indistinguishable from a placeholder, so it is also stored in `body`.
    if (isLarge || json === '{}') body.push(`${quotedName}:${json}`)
    head.push(`${quotedName}:${isLarge ? '{}' : json}`)
  }
  return { head: `{${head.join()}}`, body: body.length > 0 ? `{${body.join()}}` : undefined }
}

export function removeDocument(store: Store, id: string): void {
  const key = findRowKey(store, id)
  if (key === undefined) return
  store.run('DELETE FROM documents WHERE key = ?', key)
  store.run('DELETE FROM bodies WHERE key = ?', key)
  store.run('DELETE FROM refs WHERE source = ?', key)
  store.run('DELETE FROM words WHERE rowid = ?', key)
}

export function insertDocument(store: Store, document: LakeDocument): void {
  const { head, body } = splitDocument(document)
  if (head.length + (body?.length ?? 0) > LIMITS.documentBytes) {
    throw createTooLargeError(`Document "${document._id}" is larger than ${LIMITS.documentBytes / MIB} MiB`)
  }
  const computed = listComputedColumns(store)
  const key = store.run(
    `INSERT INTO documents (${['id, published_id, layer, type, updated_at, head', ...computed].join()})
     VALUES (?, ?, ?, ?, ?, ?${', unhex(?)'.repeat(computed.length)})`,
    document._id,
    getPublishedId(document._id),
    getLayer(document),
    document._type,
    document._updatedAt ?? '',
    head,
    ...computeSortKeys(computed, document),
  )
  if (body) store.run('INSERT INTO bodies (key, body) VALUES (?, ?)', key, body)
  for (const [target, { strong, outermost }] of collectReferences(document)) {
    store.run('INSERT INTO refs VALUES (?, ?, ?, ?)', key, target, Number(strong), Number(outermost))
  }
  indexDocumentText(store, key, document)
}
