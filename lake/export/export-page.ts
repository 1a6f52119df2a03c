import { findAssetPath } from '#lake/assets/asset-names'
import { findStateAtSequence } from '#lake/history/revisions'
import { MIB } from '#lake/limits'
import { DocumentReader } from '#lake/store/document-reader'
import type { Store } from '#lake/store/store'
import type { LakeDocument } from '#lake/types'
import { createExportSignature, type SigningOptions } from './asset-signatures'

const MAX_PAGE_ID_COUNT = 500
const MAX_PAGE_LENGTH = 2 * MIB

/** The transaction whose state is exported, and the last id that was read. */
export interface ExportCursor {
  sequence: number
  lastId: string
}

interface ExportPageRequest {
  types?: string[]
  cursor?: ExportCursor
  signing: SigningOptions
}

function signAssetUrl(document: LakeDocument, signing: SigningOptions): LakeDocument {
  if (!findAssetPath(document)) return document
  return {
    ...document,
    url: `${String(document.url)}?exportSignature=${createExportSignature(document._id, signing)}`,
  }
}

/**
 * Returns NDJSON: the next page's cursor, or null at the end, and then the documents. Later changes are reverted from
 * history, so all pages show one snapshot without holding a database transaction open for a slow client.
 */
export function readExportPage(store: Store, { types, cursor, signing }: ExportPageRequest): string {
  return store.read(() => {
    const sequence = cursor?.sequence ?? store.getValue<number>('SELECT max(sequence) FROM transactions') ?? 0
    let lastId = cursor?.lastId ?? ''
    const ids = store.listValues<string>(
      `SELECT id FROM documents WHERE id > ?
       UNION SELECT document_id FROM changes INDEXED BY changes_by_sequence WHERE sequence > ? AND document_id > ?
       ORDER BY 1 LIMIT ${MAX_PAGE_ID_COUNT}`,
      lastId,
      sequence,
      lastId,
    )
    const reader = new DocumentReader(store)
    let lines = ''
    for (lastId of ids) {
      const document = findStateAtSequence(reader, lastId, sequence)
      if (document && (!types || types.includes(document._type)))
        lines += `${JSON.stringify(signAssetUrl(document, signing))}\n`
      if (lines.length > MAX_PAGE_LENGTH) break
    }
    return `${JSON.stringify(ids.length > 0 ? { sequence, lastId } : null)}\n${lines}`
  })
}
