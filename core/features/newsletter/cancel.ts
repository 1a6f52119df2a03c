import type { Database } from '#core/db/database'

/** Deletes a scheduled issue, or stops one that is being sent. */
export async function cancelIssue(db: Database, id: string): Promise<void> {
  await db.deleteFrom('issues').where('id', '=', id).where('state', '=', 'scheduled').execute()
  await db
    .updateTable('issues')
    .set({ state: 'stopped', queuedUpTo: null })
    .where('id', '=', id)
    .where('state', '=', 'sending')
    .execute()
}
