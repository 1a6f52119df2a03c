import { createConflictError } from '#lake/errors'
import { getPublishedId } from '#lake/ids'
import type { Store } from '#lake/store/store'
import type { DocumentChange } from './transaction'

function assertNotReferenced(store: Store, id: string): void {
  const referencingIDs = store.listValues<string>(
    'SELECT id FROM refs JOIN documents ON key = source WHERE target = ? AND strong = 1 LIMIT 20',
    id,
  )
  if (referencingIDs.length === 0) return
  throw createConflictError(
    'documentHasExistingReferencesError',
    `Document "${id}" cannot be deleted as there are references to it from "${referencingIDs.join('", "')}"`,
    { id, referencingIDs },
  )
}

function assertTargetsExist(store: Store, id: string): void {
  const referenceID = store.getValue<string>(
    `SELECT target FROM refs WHERE source = (SELECT key FROM documents WHERE id = ?) AND strong
       AND NOT EXISTS (SELECT 1 FROM documents WHERE id = target)`,
    id,
  )
  if (referenceID === undefined) return
  throw createConflictError(
    'documentReferenceDoesNotExistError',
    `Document "${id}" references non-existent document "${referenceID}"`,
    { id, referenceID },
  )
}

/** A draft of another type would shadow a document that its author may not write. */
function assertMatchesPublishedType(store: Store, id: string, type: string): void {
  const publishedId = getPublishedId(id)
  if (publishedId === id) return
  const publishedType = store.getValue<string>('SELECT type FROM documents WHERE id = ?', publishedId)
  if (publishedType === undefined || publishedType === type) return
  throw createConflictError(
    'documentTypeMismatchError',
    `"${id}" must be of type "${publishedType}", as "${publishedId}" is`,
    { id },
  )
}

/** Runs once every change is stored, so the order of mutations within a transaction does not matter. */
export function assertIntegrity(store: Store, { id, before, after }: DocumentChange): void {
  if (!after) return assertNotReferenced(store, id)
  assertTargetsExist(store, id)
  if (before?._type !== after._type) assertMatchesPublishedType(store, id, after._type)
}
