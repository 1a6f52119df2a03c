import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { findAssetPath, getAssetFilePath } from '#lake/assets/asset-names'
import type { TransactionTail } from '#lake/changes/transaction-tail'
import { createConflictError, createValidationError } from '#lake/errors'
import { diffDocuments } from '#lake/history/mendoza-diff'
import { erasePurgedBytes, markErasurePending } from '#lake/history/purge'
import { assertSafeJson, toWellFormed } from '#lake/json'
import { LIMITS } from '#lake/limits'
import { DocumentReader } from '#lake/store/document-reader'
import { insertDocument, removeDocument } from '#lake/store/document-writer'
import type { Store } from '#lake/store/store'
import { runWithTimeout } from '#lake/timeout'
import type { Caller, LakeDocument } from '#lake/types'
import { assertGranted } from './grants'
import { assertIntegrity } from './integrity'
import { planPurge, purgeHistory } from './purge-history'
import { Transaction, type DocumentChange } from './transaction'

interface CommitOptions<Staged, Result> {
  caller: Caller
  transactionId?: string
  dryRun?: boolean
  /** Receives the purged states, which it can no longer read from history. */
  tail?: TransactionTail
  stage(transaction: Transaction): Staged
  /** Runs last inside the transaction, when `reader` returns the new documents. */
  finish(outcome: { transactionId: string; staged: Staged; reader: DocumentReader }): Result
}

function applySystemFields(
  after: LakeDocument,
  before: LakeDocument | undefined,
  revision: string,
  now: string,
): LakeDocument {
  assertSafeJson(after)
  // groq-js would treat the document as a promise when it dereferences it.
  if ('then' in after) throw createValidationError('"then" cannot be used as a top-level field name')
  return {
    ...toWellFormed(after),
    _rev: revision,
    _createdAt: before?._createdAt ?? after._createdAt ?? now,
    _updatedAt: now,
  }
}

/** If the last mutation contains a whole document, that equals the stored state, so null replaces it. */
function compactMutations(mutations: DocumentChange['mutations']): DocumentChange['mutations'] {
  const [kind = ''] = Object.keys(mutations.at(-1) ?? {})
  return kind.startsWith('create') ? [...mutations.slice(0, -1), { [kind]: null }] : mutations
}

function storeChanges(store: Store, changes: DocumentChange[], caller: Caller, transactionId: string): void {
  const now = new Date().toISOString()
  const sequence = store.run(
    'INSERT INTO transactions (id, timestamp, author) VALUES (?, ?, ?)',
    transactionId,
    now,
    caller.id,
  )
  for (const change of changes) {
    const { id, before, mutations } = change
    change.after &&= applySystemFields(change.after, before, transactionId, now)
    assertGranted(caller, change)
    const revert = JSON.stringify(diffDocuments(change.after, before))
    store.run(
      'INSERT INTO changes VALUES (?, ?, ?, ?, ?)',
      sequence,
      id,
      before?._rev ?? null,
      JSON.stringify(compactMutations(mutations)),
      revert,
    )
  }
  // The full-text index flushes a segment whenever a row id decreases, so removals run first.
  for (const { id, before } of changes) if (before) removeDocument(store, id)
  for (const { after } of changes) if (after) insertDocument(store, after)
  for (const change of changes) assertIntegrity(store, change)
}

function removeDeletedAssets(store: Store, changes: DocumentChange[]): void {
  for (const { before, after } of changes) {
    const path = before && before._type !== after?._type && findAssetPath(before)
    if (path) rmSync(getAssetFilePath(store.location.directory, path), { force: true })
  }
}

/** Commits the changes made by `options.stage` as one atomic, durable transaction. */
export function commitTransaction<Staged, Result>(
  store: Store,
  options: CommitOptions<Staged, Result>,
): Result {
  const { caller, transactionId = randomUUID(), dryRun } = options
  let changes: DocumentChange[] = []
  let purgedStates = new Map<string, LakeDocument | undefined>()
  const result = store.write(() => {
    if (store.getValue('SELECT 1 FROM transactions WHERE id = ?', transactionId)) {
      throw createConflictError(
        'transactionAlreadyExistsError',
        `The transaction id "${transactionId}" was used before`,
      )
    }
    const transaction = new Transaction(new DocumentReader(store))
    const staged = runWithTimeout(LIMITS.stagingMs, 'The transaction', () => options.stage(transaction))
    changes = [...transaction.changes.values()].filter(({ before, after }) => before ?? after)
    purgedStates = planPurge(transaction, caller)
    if (changes.length > 0)
      transaction.reader.runWithoutRetaining(() => storeChanges(store, changes, caller, transactionId))
    purgeHistory(store, transaction, purgedStates.keys())
    if (purgedStates.size > 0 && !dryRun) markErasurePending(store)
    return options.finish({ transactionId, staged, reader: new DocumentReader(store) })
  }, dryRun)
  if (dryRun) return result
  removeDeletedAssets(store, changes)
  if (purgedStates.size > 0) {
    options.tail?.broadcastPurge(transactionId, purgedStates)
    erasePurgedBytes(store)
  }
  return result
}
