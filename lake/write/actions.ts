import { createConflictError, createValidationError } from '#lake/errors'
import { getPublishedId } from '#lake/ids'
import { isRecord, mapJson } from '#lake/json'
import type { LakeDocument } from '#lake/types'
import type { DocumentAction } from './schemas'
import type { Transaction } from './transaction'

/** Returns `id`. Throws unless it is a draft or version id of `publishedId`. */
function requireDraftId(publishedId: string, id: string): string {
  if (id === publishedId || getPublishedId(id) !== publishedId) {
    throw createValidationError(`"${id}" is not a draft of "${publishedId}"`)
  }
  return id
}

/** A reference to an unpublished document stays weak only until the referencing document is published. */
function strengthenReferences(document: LakeDocument): LakeDocument {
  return mapJson(document, (node) => {
    if (!isRecord(node) || !node._strengthenOnPublish) return node
    const { _weak, _strengthenOnPublish: strengthenOptions, ...reference } = node
    return isRecord(strengthenOptions) && strengthenOptions.weak === true
      ? { ...reference, _weak: true }
      : reference
  })
}

function ensureDraft(transaction: Transaction, publishedId: string, draftId: string): void {
  if (transaction.get(requireDraftId(publishedId, draftId))) return
  transaction.create('createIfNotExists', { ...transaction.require(publishedId), _id: draftId })
}

function assertNotPublished(transaction: Transaction, id: string): void {
  if (!transaction.get(id)) return
  throw createConflictError(
    'documentAlreadyExistsError',
    `Document "${id}" is already published. Use the edit action.`,
    { id },
  )
}

function assertNoDrafts(transaction: Transaction, id: string): void {
  const draftIds = transaction.listDraftIds(id)
  if (draftIds.length === 0) return
  throw createConflictError(
    'documentHasUnlistedDraftsError',
    `Document "${id}" cannot be deleted as includeDrafts omits "${draftIds.join('", "')}"`,
    { id, draftIds },
  )
}

type VersionCreateAction = Extract<DocumentAction, { actionType: 'sanity.action.document.version.create' }>

function buildVersionDocument(transaction: Transaction, action: VersionCreateAction): LakeDocument {
  if (action.document) return action.document
  if (!action.baseId || !action.versionId)
    throw createValidationError('A new version needs a document, or baseId and versionId')
  return { ...transaction.require(action.baseId, action.ifBaseRevisionId), _id: action.versionId }
}

export function applyAction(transaction: Transaction, action: DocumentAction): void {
  switch (action.actionType) {
    case 'sanity.action.document.create':
      requireDraftId(action.publishedId, action.attributes._id)
      assertNotPublished(transaction, action.publishedId)
      transaction.create(action.ifExists === 'fail' ? 'create' : 'createIfNotExists', action.attributes)
      return
    case 'sanity.action.document.edit':
      ensureDraft(transaction, action.publishedId, action.draftId)
      transaction.patch(action.draftId, action.patch)
      return
    case 'sanity.action.document.publish': {
      const draft = transaction.require(
        requireDraftId(action.publishedId, action.draftId),
        action.ifDraftRevisionId,
      )
      if (action.ifPublishedRevisionId) transaction.require(action.publishedId, action.ifPublishedRevisionId)
      transaction.create('createOrReplace', { ...strengthenReferences(draft), _id: action.publishedId })
      transaction.delete(action.draftId)
      return
    }
    case 'sanity.action.document.unpublish':
      transaction.require(action.publishedId)
      ensureDraft(transaction, action.publishedId, action.draftId)
      transaction.delete(action.publishedId)
      return
    case 'sanity.action.document.delete':
      for (const id of action.includeDrafts) transaction.delete(requireDraftId(action.publishedId, id))
      assertNoDrafts(transaction, action.publishedId)
      transaction.delete(action.publishedId, action.purge)
      return
    case 'sanity.action.document.replaceDraft':
      requireDraftId(action.publishedId, action.attributes._id)
      if (!transaction.get(action.publishedId)) transaction.require(action.attributes._id)
      transaction.create('createOrReplace', action.attributes)
      return
    case 'sanity.action.document.version.create': {
      const version = buildVersionDocument(transaction, action)
      requireDraftId(action.publishedId, version._id)
      transaction.create('create', version)
      return
    }
    case 'sanity.action.document.version.replace':
      transaction.require(requireDraftId(getPublishedId(action.document._id), action.document._id))
      transaction.create('createOrReplace', action.document)
      return
    case 'sanity.action.document.discard':
      transaction.require(requireDraftId(getPublishedId(action.draftId), action.draftId))
      transaction.delete(action.draftId, action.purge)
      return
    case 'sanity.action.document.version.discard':
      transaction.delete(requireDraftId(getPublishedId(action.versionId), action.versionId), action.purge)
  }
}
