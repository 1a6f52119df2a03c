import { createConflictError, createTooLargeError } from '#lake/errors'
import { getPublishedId } from '#lake/ids'
import { LIMITS } from '#lake/limits'
import { listVersionIds, type DocumentReader } from '#lake/store/document-reader'
import type { LakeDocument } from '#lake/types'
import { applyOperations } from './patch'
import type { PatchOperations } from './schemas'

type CreateKind = 'create' | 'createIfNotExists' | 'createOrReplace'

/** The change that a transaction makes to one document. */
export interface DocumentChange {
  id: string
  before?: LakeDocument
  after?: LakeDocument
  /** The applied operations as plain mutations, for listeners. */
  mutations: Record<string, unknown>[]
}

/** Stages changes in memory, each operation seeing the earlier ones. Nothing is stored until the commit. */
export class Transaction {
  readonly changes = new Map<string, DocumentChange>()
  /** The ids whose history the commit removes. The documents may already be deleted. */
  readonly purgedIds = new Set<string>()

  constructor(readonly reader: DocumentReader) {}

  get(id: string): LakeDocument | undefined {
    const change = this.changes.get(id)
    return change ? change.after : this.reader.findById(id)
  }

  /** Returns the document. Throws if it is missing, or if `revision` is given and differs from its `_rev`. */
  require(id: string, revision?: string): LakeDocument {
    const document = this.get(id)
    if (!document)
      throw createConflictError('documentNotFoundError', `Document "${id}" was not found`, { id })
    if (revision !== undefined && revision !== document._rev) {
      throw createConflictError(
        'documentRevisionIDDoesNotMatchError',
        `Document "${id}" is at revision "${document._rev}", not "${revision}"`,
        { id, currentRevisionID: document._rev, expectedRevisionID: revision },
      )
    }
    return document
  }

  /** Returns the ids of the draft and the versions of `publishedId` that exist at this step. */
  listDraftIds(publishedId: string): string[] {
    const stagedIds = [...this.changes.keys()].filter((id) => getPublishedId(id) === publishedId)
    const ids = new Set([...listVersionIds(this.reader.store, publishedId), ...stagedIds])
    return [...ids].filter((id) => id !== publishedId && this.get(id))
  }

  create(kind: CreateKind, document: LakeDocument): 'create' | 'update' | 'none' {
    const id = document._id
    const existing = this.get(id)
    if (existing && kind === 'create') {
      throw createConflictError('documentAlreadyExistsError', `Document "${id}" already exists`, { id })
    }
    if (existing && kind === 'createIfNotExists') return 'none'
    this.recordChange(id, { ...document, _rev: existing?._rev }, { [kind]: document })
    return existing ? 'update' : 'create'
  }

  patch(id: string, { ifRevisionID, ...operations }: PatchOperations): void {
    const document = this.require(id, ifRevisionID)
    const { _rev, _createdAt } = document
    this.recordChange(
      id,
      { ...applyOperations(document, operations), _rev, _createdAt },
      { patch: { id, ...operations } },
    )
  }

  /** Returns false if the document does not exist. */
  delete(id: string, purge = false): boolean {
    if (purge) this.purgedIds.add(id)
    const exists = this.get(id) !== undefined
    if (exists) this.recordChange(id, undefined, { delete: { id } })
    return exists
  }

  private recordChange(id: string, after: LakeDocument | undefined, mutation: Record<string, unknown>): void {
    const change = this.changes.get(id) ?? { id, before: this.reader.findById(id), mutations: [] }
    change.after = after
    change.mutations.push(mutation)
    if (this.changes.set(id, change).size > LIMITS.documentsPerTransaction) {
      throw createTooLargeError(`A transaction may touch ${LIMITS.documentsPerTransaction} documents at most`)
    }
  }
}
