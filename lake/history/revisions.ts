import { applyPatch, type RawPatch } from 'mendoza'
import type { DocumentReader } from '#lake/store/document-reader'
import type { LakeDocument } from '#lake/types'
import { diffDocuments, removeRevision, type MendozaPatch } from './mendoza-diff'

export interface TransactionRow {
  sequence: number
  id: string
  timestamp: string
  author: string
}

/** The states of one document before and after one transaction. */
export interface Revision {
  sequence: number
  before?: LakeDocument
  after?: LakeDocument
}

interface ChangeRow {
  sequence: number
  previous_rev: string | null
  revert: string
}

const REVISION_PAGE_SIZE = 200

/** Yields the revisions of document `id` after `afterSequence`, newest first. */
export function* iterateRevisions(
  reader: DocumentReader,
  id: string,
  afterSequence = 0,
): Generator<Revision> {
  let after = reader.findById(id)
  let rows: ChangeRow[] = []
  do {
    rows = reader.store.listRows<ChangeRow>(
      `SELECT sequence, previous_rev, revert FROM changes
       WHERE document_id = ? AND sequence > ? AND sequence < ? ORDER BY sequence DESC LIMIT ${REVISION_PAGE_SIZE}`,
      id,
      afterSequence,
      rows.at(-1)?.sequence ?? Number.MAX_SAFE_INTEGER,
    )
    for (const row of rows) {
      const before = revertChange(after, row)
      yield { sequence: row.sequence, before, after }
      after = before
    }
  } while (rows.length === REVISION_PAGE_SIZE)
}

export function findStateAtSequence(
  reader: DocumentReader,
  id: string,
  sequence: number,
): LakeDocument | undefined {
  let state = reader.findById(id)
  for (const { before } of iterateRevisions(reader, id, sequence)) state = before
  return state
}

export function findLastExistingState(reader: DocumentReader, id: string): LakeDocument | undefined {
  const [latest] = iterateRevisions(reader, id)
  return latest?.after ?? latest?.before
}

function revertChange(
  document: LakeDocument | undefined,
  { previous_rev, revert }: ChangeRow,
): LakeDocument | undefined {
  if (previous_rev === null) return undefined
  const fields = applyPatch(removeRevision(document), JSON.parse(revert) as RawPatch) as LakeDocument
  return { ...fields, _rev: previous_rev }
}

export function computeEffects({ before, after }: Revision): { apply: MendozaPatch; revert: MendozaPatch } {
  return { apply: diffDocuments(before, after), revert: diffDocuments(after, before) }
}
