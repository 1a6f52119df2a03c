import type { Database } from '#core/db/database'
import { getHoldCutoff } from '#core/email/outbox'
import { cancelIssue } from '#core/features/newsletter/cancel'
import { getIsoTimeAfter, SECOND } from '#core/lib/time'

/** Any of their rows may have been used or revoked since the backup. */
const SESSION_AND_LINK_TABLES = ['staffSessions', 'staffTickets', 'setupLinks', 'shareLinks'] as const

/** A restored database has no record of the email messages sent since, so the outbox is held until staff release it. */
export async function prepareRestoredDatabase(db: Database): Promise<string[]> {
  for (const table of [...SESSION_AND_LINK_TABLES, 'leases'] as const) await db.deleteFrom(table).execute()
  const notes = ['Every sign-in has ended, and so have invitations, reset links and links to drafts.']

  const unqueuedIssues = await db
    .selectFrom('issues')
    .select(['id', 'title', 'state'])
    .where((sql) => sql('state', '=', 'scheduled').or('queuedUpTo', 'is not', null))
    .execute()
  for (const { id, title, state } of unqueuedIssues) {
    await cancelIssue(db, id)
    notes.push(
      `The newsletter issue "${title}" was ${state === 'scheduled' ? 'taken off the schedule' : 'stopped'}.`,
    )
  }

  const { numUpdatedRows: heldCount } = await db
    .updateTable('outbox')
    .set({ dueAt: null, waitingSince: getIsoTimeAfter(-SECOND, new Date(getHoldCutoff())) })
    .executeTakeFirstOrThrow()
  if (heldCount > 0)
    notes.push(`Mail held, since it may have gone already: ${heldCount}. Send or discard it in the Studio.`)
  return notes
}
