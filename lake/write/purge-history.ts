import { squashHistory } from '#lake/history/prune'
import { listIdsToPurge, type Tombstone } from '#lake/history/purge'
import { findLastExistingState } from '#lake/history/revisions'
import type { Store } from '#lake/store/store'
import type { Caller, LakeDocument } from '#lake/types'
import { assertGranted } from './grants'
import type { Transaction } from './transaction'

/** Returns the ids whose history the transaction purges, each with its state before the transaction. */
export function planPurge(
  { reader, purgedIds }: Transaction,
  caller: Caller,
): Map<string, LakeDocument | undefined> {
  const states = new Map<string, LakeDocument | undefined>()
  for (const id of listIdsToPurge(reader.store, purgedIds)) {
    // A copy, since large fields load lazily from rows that the commit removes.
    const before = structuredClone(reader.findById(id))
    // Purging an already deleted document requires the same grant as deleting it.
    assertGranted(caller, { id, before: before ?? findLastExistingState(reader, id), mutations: [] })
    states.set(id, before)
  }
  return states
}

/** Runs after the changes are stored. A document that still exists keeps only its current state. */
export function purgeHistory(store: Store, { changes }: Transaction, ids: Iterable<string>): void {
  for (const id of ids) {
    const sequence = store.getValue<number>('SELECT max(sequence) FROM transactions') ?? 0
    const { before, after } = changes.get(id) ?? {}
    if (!before || after) {
      squashHistory(store, id, sequence)
      continue
    }
    const tombstone: Tombstone = { _id: id, _type: before._type, _rev: before._rev }
    store.run(
      'UPDATE changes SET previous_rev = NULL, mutations = ?, revert = ? WHERE document_id = ? AND sequence = ?',
      JSON.stringify([{ delete: { id, purge: true } }]),
      JSON.stringify(tombstone),
      id,
      sequence,
    )
    squashHistory(store, id, sequence - 1)
  }
}
