import type { IdentifiedSanityDocumentStub } from '@sanity/client'
import { MINUTE } from '#core/lib/time'
import { listSchedules } from './schedule-list'
import { getScheduleState } from './schedule-rules'
import type { ScheduleRow } from './schedule-tables'
import { fetchDocumentPair, type ScheduleContext } from './schedules'

const RETRY_DELAY_MS = MINUTE / 2

/** Matches `row` unless an editor has replaced it since it was read. */
function getRowKey({
  documentId,
  draftRevision,
}: ScheduleRow): Pick<ScheduleRow, 'documentId' | 'draftRevision'> {
  return { documentId, draftRevision }
}

async function deleteRow({ db }: ScheduleContext, row: ScheduleRow): Promise<void> {
  await db
    .deleteFrom('publicationSchedules')
    .where((sql) => sql.and(getRowKey(row)))
    .execute()
}

/** Returns false on a conflict. The revision preconditions make it safe to run twice, or on two nodes at once. */
async function publishSnapshot({ client }: ScheduleContext, row: ScheduleRow): Promise<boolean> {
  const { draft, published } = await fetchDocumentPair(client, row.documentId)
  const state = getScheduleState(row, { draft, published })
  if (!draft || state !== 'pending') return state === 'cancelled'

  const snapshot = JSON.parse(row.snapshot) as IdentifiedSanityDocumentStub
  const transaction = client.transaction()
  if (published) {
    transaction.patch(published._id, { ifRevisionID: published._rev, unset: ['scheduledFor'] })
    transaction.createOrReplace(snapshot)
  } else transaction.create(snapshot)
  // A draft with later edits remains. Publishing it must not replace the first date with the time of this update.
  const hasScheduledDate = Date.parse(String(draft.publishedAt)) === Date.parse(row.publishAt)
  const set = hasScheduledDate ? { publishedAt: snapshot.publishedAt as unknown } : {}
  transaction.patch(draft._id, { ifRevisionID: draft._rev, set, unset: ['scheduledFor'] })
  if (draft._rev === row.draftRevision) transaction.delete(draft._id)
  await transaction.commit()
  return true
}

/** Publishes each snapshot that is due. One that fails is retried later, and delays no other. */
export async function publishDueDocuments(
  context: ScheduleContext,
  signal: AbortSignal,
  onError: (error: unknown) => void,
): Promise<void> {
  const { db, now } = context
  const dueRows = await db
    .selectFrom('publicationSchedules')
    .selectAll()
    .where('nextAttemptAt', '<=', now.toISOString())
    .orderBy('nextAttemptAt')
    .limit(50)
    .execute()
  for (const row of dueRows) {
    if (signal.aborted) return
    let lastError: string | null = null
    const isDone = await publishSnapshot(context, row).catch((error: Error) => {
      onError(error)
      lastError = error.message
      return false
    })
    const retry = { lastError, nextAttemptAt: new Date(now.getTime() + RETRY_DELAY_MS).toISOString() }
    if (isDone) await deleteRow(context, row)
    else
      await db
        .updateTable('publicationSchedules')
        .set(retry)
        .where((sql) => sql.and(getRowKey(row)))
        .execute()
  }
}

/** Deletes the snapshots of drafts that were published, discarded or deleted, so that none can be revived. */
export async function purgeCancelledSchedules(context: ScheduleContext): Promise<void> {
  const activeIds = new Set((await listSchedules(context)).map(({ id }) => id))
  for (const row of await context.db.selectFrom('publicationSchedules').selectAll().execute()) {
    if (activeIds.has(row.documentId)) continue
    // The list comes from a query, which may not show a new schedule yet.
    const pair = await fetchDocumentPair(context.client, row.documentId)
    if (getScheduleState(row, pair) === 'cancelled') await deleteRow(context, row)
  }
}
