import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createUnavailableError } from '#lake/errors'
import { getPublishedId } from '#lake/ids'
import type { Store } from '#lake/store/store'
import type { LakeDocument } from '#lake/types'

/** Exists from before a purge commits until its bytes are erased, to allow recovery from a crash in between. */
const PENDING_ERASURE_FILE = 'erasure-pending'

/** Stored in `changes.revert` for a purged document, so that listeners in other processes can match its deletion. */
export type Tombstone = Pick<LakeDocument, '_id' | '_type' | '_rev'>

/** An SQL condition for the rows of `changes` that hold a Tombstone. Any other `revert` is an array. */
export const TOMBSTONE_CONDITION = "revert GLOB '{*'"

/** A published document's text is also in the history of its drafts and versions, so they are purged with it. */
export function listIdsToPurge(store: Store, ids: Set<string>): Set<string> {
  if (ids.size === 0) return ids
  const draftIds = store.listValues<string>(
    `SELECT document_id FROM changes WHERE document_id GLOB 'drafts.*'
     UNION SELECT document_id FROM changes WHERE document_id GLOB 'versions.*'`,
  )
  return new Set([...ids, ...draftIds.filter((id) => ids.has(getPublishedId(id)))])
}

export function markErasurePending(store: Store): void {
  writeFileSync(join(store.location.directory, PENDING_ERASURE_FILE), '', { mode: 0o600, flush: true })
}

/**
 * Deleted rows stay readable in full-text index segments, free pages and the write-ahead log, so all three are
 * rewritten. `PRAGMA secure_delete` would miss the pages that were freed before it was set.
 */
export function erasePurgedBytes(store: Store): void {
  const pendingFile = join(store.location.directory, PENDING_ERASURE_FILE)
  if (!existsSync(pendingFile)) return
  store.executeScript("INSERT INTO words (words) VALUES ('optimize'); VACUUM")
  if (store.getRow<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy)
    throw createUnavailableError(
      'The history is purged, but a reader holds its bytes in the write-ahead log. Purge again.',
    )
  rmSync(pendingFile, { force: true })
}
