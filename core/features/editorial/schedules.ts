import { ClientError, type SanityClient } from '@sanity/client'
import * as z from 'zod'
import { parseDocument, sourceDocumentSchema, type SourceDocument } from '#core/catalog/entry'
import type { Database } from '#core/db/database'
import { AppError } from '#core/lib/errors'
import { getDocumentPermission } from '#schemas/index'
import type { Role } from '#schemas/roles'
import { getDateField } from '#schemas/scheduling'
import { createSnapshot, getRetainedDate, type DocumentPair } from './schedule-rules'

export interface ScheduleContext {
  db: Database
  client: SanityClient
  now: Date
}

export function getDraftId(documentId: string): string {
  return `drafts.${documentId}`
}

/** Uses the document endpoint, since a query on hosted Sanity can lag behind a write. */
export async function fetchDocumentPair(client: SanityClient, documentId: string): Promise<DocumentPair> {
  const documents = await client.getDocuments([getDraftId(documentId), documentId])
  const [draft, published] = documents.map((document) => sourceDocumentSchema.safeParse(document).data)
  return { draft, published }
}

function requirePublishPermission(role: Role, document: SourceDocument | undefined): SourceDocument {
  if (!document) throw new AppError(404, 'not_found', 'There is no such document.')
  if (getDocumentPermission(role, document._type) !== 'publish')
    throw new AppError(403, 'forbidden', `The ${role} role may not schedule this.`)
  return document
}

function parsePublishAt(document: SourceDocument, now: Date): string {
  const { entry, problem } = parseDocument(document)
  if (!entry) throw new AppError(400, 'invalid_input', `Not scheduled. ${problem}`)
  const values: Record<string, unknown> = entry
  const publishAt = z.string().safeParse(values[getDateField(document._type) ?? '']).data
  if (!publishAt || publishAt <= now.toISOString())
    throw new AppError(400, 'invalid_input', 'Not scheduled. It needs a publication date in the future.')
  return publishAt
}

function rethrowConflict(error: unknown): never {
  if (error instanceof ClientError && error.statusCode === 409)
    throw new AppError(409, 'conflict', `The schedule was not changed. ${error.message}`)
  throw error
}

/**
 * Approves `revision` of a draft for publication at its date. What readers see is left as it is. A published
 * version that is still hidden by its own date is unpublished; without a draft, that version is what is scheduled.
 */
export async function schedulePublication(
  { db, client, now }: ScheduleContext,
  { documentId, revision, role }: { documentId: string; revision: string; role: Role },
): Promise<{ publishAt: string }> {
  const { draft, published } = await fetchDocumentPair(client, documentId)
  const source = requirePublishPermission(role, draft ?? published)
  if (source._rev !== revision)
    throw new AppError(
      409,
      'conflict',
      'Not scheduled. Someone has just changed it. Look it over, and try again.',
    )
  const publishAt = parsePublishAt(source, now)
  const isPublishedHidden = Date.parse(String(published?.[getDateField(source._type) ?? ''])) > now.getTime()
  const draftId = getDraftId(documentId)

  const transaction = client.transaction()
  transaction.patch(source._id, { ifRevisionID: revision, unset: ['readyForReview'] })
  if (!draft) transaction.create({ ...source, _id: draftId })
  transaction.patch(draftId, { set: { scheduledFor: publishAt } })
  if (isPublishedHidden) transaction.delete(documentId)
  const { transactionId } = await transaction.commit().catch(rethrowConflict)

  const row = {
    documentId,
    publishAt,
    snapshot: createSnapshot(documentId, source, published, now),
    // A document's revision is the id of the last transaction that changed it.
    draftRevision: transactionId,
    publishedRevision: published && !isPublishedHidden ? published._rev : null,
    nextAttemptAt: publishAt,
    lastError: null,
  }
  await db
    .insertInto('publicationSchedules')
    .values(row)
    .onConflict((conflict) => conflict.column('documentId').doUpdateSet(row))
    .execute()
  return { publishAt }
}

/** The draft keeps its edits, and gets back the date that readers see. */
export async function cancelSchedule(
  { db, client, now }: ScheduleContext,
  { documentId, role }: { documentId: string; role: Role },
): Promise<void> {
  const { draft, published } = await fetchDocumentPair(client, documentId)
  requirePublishPermission(role, draft ?? published)
  if (!draft?.scheduledFor)
    throw new AppError(409, 'conflict', 'It is not scheduled. It may just have been published.')
  // This changes the draft's revision, so a publication that is in progress fails its precondition.
  await client
    .patch(draft._id, { set: getRetainedDate(published, now), unset: ['scheduledFor'] })
    .commit()
    .catch(rethrowConflict)
  await db.deleteFrom('publicationSchedules').where('documentId', '=', documentId).execute()
}
