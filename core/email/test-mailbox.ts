import type { Database } from '#core/db/database'
import type { MailTransport } from './delivery'
import type { TestMail } from './tables'

const MAX_RETAINED_COUNT = 200

/** Stores messages in the database instead of sending them, for trying out the site without an SMTP server. */
export function createTestMailboxTransport(database: Database): MailTransport {
  return ({ id, recipient }, { subject, html, text, replyTo, attachment }) =>
    database.transaction().execute(async (db) => {
      await db
        .insertInto('testMailbox')
        .values({
          id,
          recipient,
          replyTo: replyTo?.address,
          subject,
          html,
          text,
          attachmentName: attachment?.name,
          attachment: attachment && Buffer.from(attachment.bytes).toString('base64'),
          receivedAt: new Date().toISOString(),
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute()
      const newestQuery = db.selectFrom('testMailbox').select('id').orderBy('receivedAt', 'desc')
      await db
        .deleteFrom('testMailbox')
        .where('id', 'not in', newestQuery.limit(MAX_RETAINED_COUNT))
        .execute()
    })
}

export type TestMailSummary = Pick<TestMail, 'id' | 'recipient' | 'subject' | 'receivedAt'>

export function listTestMail(db: Database): Promise<TestMailSummary[]> {
  return db
    .selectFrom('testMailbox')
    .select(['id', 'recipient', 'subject', 'receivedAt'])
    .orderBy('receivedAt', 'desc')
    .execute()
}

export function findTestMail(db: Database, id: string): Promise<TestMail | undefined> {
  return db.selectFrom('testMailbox').selectAll().where('id', '=', id).executeTakeFirst()
}

export async function clearTestMailbox(db: Database): Promise<void> {
  await db.deleteFrom('testMailbox').execute()
}
