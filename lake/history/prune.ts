import { findRowKey } from '#lake/store/document-reader'
import type { Store } from '#lake/store/store'
import { TOMBSTONE_CONDITION } from './purge'

/** Small enough not to delay an editor's write, which runs on the same thread. */
const PRUNE_BATCH_SIZE = 50

function isPresentAtSequence(store: Store, id: string, sequence: number): boolean {
  const nextPreviousRevision = store.getValue<string | null>(
    'SELECT previous_rev FROM changes WHERE document_id = ? AND sequence > ? ORDER BY sequence LIMIT 1',
    id,
    sequence,
  )
  return nextPreviousRevision === undefined
    ? findRowKey(store, id) !== undefined
    : nextPreviousRevision !== null
}

/**
 * Turns the document's last change up to `cutoffSequence` into its creation, so every remaining revision can still be
 * requested.
 */
export function squashHistory(store: Store, id: string, cutoffSequence: number): void {
  const oldSequences = store.listValues<number>(
    'SELECT sequence FROM changes WHERE document_id = ? AND sequence <= ? ORDER BY sequence',
    id,
    cutoffSequence,
  )
  const retainedSequence = isPresentAtSequence(store, id, cutoffSequence) ? oldSequences.at(-1) : undefined
  store.run('DELETE FROM changes WHERE document_id = ? AND sequence <= ?', id, cutoffSequence)
  if (retainedSequence)
    store.run(`INSERT INTO changes VALUES (?, ?, NULL, '[{"create":null}]', '[]')`, retainedSequence, id)
  store.run(
    `DELETE FROM transactions WHERE sequence IN (SELECT value FROM json_each(?))
       AND NOT EXISTS (SELECT 1 FROM changes WHERE changes.sequence = transactions.sequence)`,
    JSON.stringify(oldSequences),
  )
}

/**
 * Deletes the states superseded before `before`, for one batch of ids greater than `after`. Returns the last id, or ''
 * when done.
 */
export function pruneHistory(store: Store, { before, after }: { before: string; after: string }): string {
  return store.write(() => {
    const latestSequenceSql =
      'SELECT sequence FROM transactions WHERE timestamp < ? ORDER BY sequence DESC LIMIT 1'
    const cutoffSequence = store.getValue<number>(latestSequenceSql, before)
    if (!cutoffSequence) return ''
    const ids = store.listValues<string>(
      `SELECT DISTINCT document_id FROM changes INDEXED BY changes_by_document
       WHERE document_id > ? AND sequence <= ? AND (previous_rev IS NOT NULL OR ${TOMBSTONE_CONDITION})
       ORDER BY document_id LIMIT ${PRUNE_BATCH_SIZE}`,
      after,
      cutoffSequence,
    )
    for (const id of ids) squashHistory(store, id, cutoffSequence)
    return ids.at(-1) ?? ''
  })
}
