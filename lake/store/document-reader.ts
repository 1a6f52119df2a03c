import { LRUCache } from 'lru-cache'
import { findAssetPath } from '#lake/assets/asset-names'
import { createTooLargeError } from '#lake/errors'
import { isRecord } from '#lake/json'
import { LIMITS, MIB } from '#lake/limits'
import type { LakeDocument } from '#lake/types'
import type { Store } from './store'

interface DocumentBody {
  fields: Record<string, unknown>
  bytes: number
}

export function findRowKey(store: Store, id: string): number | undefined {
  return store.getValue<number>('SELECT key FROM documents WHERE id = ?', id)
}

/** Returns the ids of a published document, its draft and its versions, as far as they exist. */
export function listVersionIds(store: Store, publishedId: string): string[] {
  return store.listValues<string>(
    'SELECT id FROM documents WHERE published_id = ? ORDER BY layer, id',
    publishedId,
  )
}

function isPlaceholder(value: unknown): boolean {
  return isRecord(value) && Object.keys(value).length === 0
}

/**
 * Returns documents whose large fields load lazily, so that a list never reads a body. The reader and its documents are
 * valid for one database transaction.
 */
export class DocumentReader {
  /** Kept small, so that bodies from a long scan are freed in the young generation, which reduces GC cost. */
  private readonly bodyCache = new LRUCache<number, DocumentBody>({
    max: 8,
    maxSize: 2 * LIMITS.documentBytes,
    sizeCalculation: ({ bytes }) => bytes,
  })
  private readonly retainedKeys = new Set<number>()
  private retainedBytes = 0
  private isRetaining = true

  constructor(readonly store: Store) {}

  findById(id: string): LakeDocument | undefined {
    const key = findRowKey(this.store, id)
    return key === undefined ? undefined : this.getByKey(key)
  }

  getByKey(key: number): LakeDocument {
    const document = this.readJsonColumn<LakeDocument>('SELECT head FROM documents WHERE key = ?', key).value
    for (const name in document) {
      if (!isPlaceholder(document[name])) continue
      Object.defineProperty(document, name, { enumerable: true, get: () => this.loadBody(key).fields[name] })
    }
    const assetPath = findAssetPath(document)
    if (assetPath)
      Object.defineProperty(document, 'url', { enumerable: true, value: this.getAssetUrl(assetPath) })
    return document
  }

  /** Runs a `callback` that retains none of the bodies it reads, so they do not count towards LIMITS.resultBytes. */
  runWithoutRetaining<Result>(callback: () => Result): Result {
    const wasRetaining = this.isRetaining
    this.isRetaining = false
    const result = callback()
    this.isRetaining = wasRetaining
    return result
  }

  private getAssetUrl(assetPath: string): string {
    return `${this.store.location.publicUrl}/${assetPath}`
  }

  private loadBody(key: number): DocumentBody {
    let body = this.bodyCache.get(key)
    if (!body) {
      const { value, bytes } = this.readJsonColumn<DocumentBody['fields']>(
        'SELECT body FROM bodies WHERE key = ?',
        key,
      )
      this.bodyCache.set(key, (body = { fields: value, bytes }))
    }
    if (this.isRetaining && !this.retainedKeys.has(key)) {
      this.retainedKeys.add(key)
      this.retainedBytes += body.bytes
      if (this.retainedBytes > LIMITS.resultBytes) {
        throw createTooLargeError(
          `One request may hold ${LIMITS.resultBytes / MIB} MiB of documents. Work in pages.`,
        )
      }
    }
    return body
  }

  private readJsonColumn<Value>(sql: string, key: number): { value: Value; bytes: number } {
    const text = this.store.getValue<string>(sql, key)
    if (text === undefined) throw new Error(`Document row ${key} was read outside its transaction`)
    return { value: JSON.parse(text) as Value, bytes: text.length }
  }
}

/** Calls `visit` for each document that matches the SQL `condition`, with no limit on their total size. */
export function forEachDocument(
  store: Store,
  condition: string,
  visit: (key: number, document: LakeDocument) => void,
): void {
  const reader = new DocumentReader(store)
  const keys = store.listValues<number>(`SELECT key FROM documents WHERE ${condition} ORDER BY +key`)
  reader.runWithoutRetaining(() => keys.forEach((key) => visit(key, reader.getByKey(key))))
}
