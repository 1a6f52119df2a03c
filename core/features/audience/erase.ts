import type { Database } from '#core/db/database'
import { requestScrub, scrubDatabase } from '#core/db/scrub'
import { computeSha256 } from '#core/lib/secrets'

/** Deletes every row about `email`. Only its hash is retained, so that an import cannot add it again. */
export async function deletePersonalDataRows(database: Database, email: string): Promise<void> {
  await database.transaction().execute(async (db) => {
    await db
      .insertInto('erasures')
      .values({ emailHash: computeSha256(email) })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
    await db.deleteFrom('subscribers').where('email', '=', email).execute()
    await db.deleteFrom('enquiries').where('email', '=', email).execute()
    await db.deleteFrom('outbox').where('recipient', '=', email).execute()
    await db
      .deleteFrom('testMailbox')
      .where((sql) => sql('recipient', '=', email).or('replyTo', '=', email))
      .execute()
    await requestScrub(db)
  })
}

/** Calls `deletePersonalDataRows`, then scrubs the deleted rows from SQLite's files. */
export async function erasePersonalData(db: Database, email: string): Promise<void> {
  await deletePersonalDataRows(db, email)
  await scrubDatabase(db)
}

export interface PersonalDataCounts {
  subscriptions: number
  enquiries: number
  mails: number
}

/** Counts the rows that `erasePersonalData` would delete for `email`. */
export async function countPersonalData(db: Database, email: string): Promise<PersonalDataCounts> {
  const [subscriptions, enquiries, queuedMessages, testMessages] = await Promise.all([
    db.selectFrom('subscribers').select('email').where('email', '=', email).execute(),
    db.selectFrom('enquiries').select('id').where('email', '=', email).execute(),
    db.selectFrom('outbox').select('id').where('recipient', '=', email).execute(),
    db
      .selectFrom('testMailbox')
      .select('id')
      .where((sql) => sql('recipient', '=', email).or('replyTo', '=', email))
      .execute(),
  ])
  return {
    subscriptions: subscriptions.length,
    enquiries: enquiries.length,
    mails: queuedMessages.length + testMessages.length,
  }
}
