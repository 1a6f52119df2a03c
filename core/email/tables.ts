import { setNotNull, setPrimaryKey } from '#core/db/columns'
import type { Migration } from '#core/db/migrate'

export type MailRoute = 'smtp' | 'test-mailbox'

/** An unsent message. Its row is deleted once it is sent. */
export interface QueuedMail {
  /** Also forms the Message-ID, so that duplicates can be detected. */
  id: string
  kind: string
  recipient: string
  /** JSON from which the builder for `kind` builds the message at send time. */
  details: string
  /** Set when queued, so that mail for the test mailbox is never sent by SMTP later. */
  route: MailRoute
  lane: 'prompt' | 'bulk'
  /** The id of the bulk send that it belongs to. */
  batch: string | null
  deferrals: number
  waitingSince: string
  /** Null while it is held for staff. */
  dueAt: string | null
  problem: string | null
  /** Attempts that may have delivered it, including one in flight. */
  unconfirmedCount: number
  /** When the relay first called the recipient unknown, if that was also its latest reply. */
  rejectedAt: string | null
  /** Set on a delayed message. A later one with the same key replaces it. */
  replacementKey: string | null
}

export interface RelayStatus {
  name: MailRoute | 'transactional'
  /** When it last accepted a message. */
  acceptedAt: string | null
  /** Its last error, while bulk sending is paused. */
  pauseReason: string | null
}

export interface TestMail {
  id: string
  recipient: string
  replyTo: string | null
  subject: string
  html: string
  text: string
  attachmentName: string | null
  /** Base64-encoded. */
  attachment: string | null
  receivedAt: string
}

declare module '#core/db/tables' {
  interface Tables {
    outbox: QueuedMail
    mailRelays: RelayStatus
    testMailbox: TestMail
  }
}

export const createMailTables: Migration = async ({ schema }) => {
  await schema
    .createTable('outbox')
    .addColumn('id', 'text', setPrimaryKey)
    .addColumn('kind', 'text', setNotNull)
    .addColumn('recipient', 'text', setNotNull)
    .addColumn('details', 'text', setNotNull)
    .addColumn('route', 'text', setNotNull)
    .addColumn('lane', 'text', setNotNull)
    .addColumn('batch', 'text')
    .addColumn('deferrals', 'integer', setNotNull)
    .addColumn('waitingSince', 'text', setNotNull)
    .addColumn('dueAt', 'text')
    .addColumn('problem', 'text')
    .execute()
  await schema.createIndex('outboxByTurn').on('outbox').columns(['route', 'lane', 'dueAt']).execute()
  await schema.createIndex('outboxByRecipient').on('outbox').column('recipient').execute()
  await schema.createIndex('outboxByBatch').on('outbox').column('batch').execute()
  await schema
    .createTable('testMailbox')
    .addColumn('id', 'text', setPrimaryKey)
    .addColumn('recipient', 'text', setNotNull)
    .addColumn('replyTo', 'text')
    .addColumn('subject', 'text', setNotNull)
    .addColumn('html', 'text', setNotNull)
    .addColumn('text', 'text', setNotNull)
    .addColumn('attachmentName', 'text')
    .addColumn('attachment', 'text')
    .addColumn('receivedAt', 'text', setNotNull)
    .execute()
}

export const addDeliveryState: Migration = async ({ schema }) => {
  const outbox = schema.alterTable('outbox')
  await outbox.addColumn('unconfirmedCount', 'integer', (column) => column.notNull().defaultTo(0)).execute()
  await outbox.addColumn('rejectedAt', 'text').execute()
  await outbox.addColumn('replacementKey', 'text').execute()
  await schema
    .createIndex('outboxByReplacementKey')
    .on('outbox')
    .column('replacementKey')
    .where('replacementKey', 'is not', null)
    .execute()
  await schema
    .createTable('mailRelays')
    .addColumn('name', 'text', setPrimaryKey)
    .addColumn('acceptedAt', 'text')
    .addColumn('pauseReason', 'text')
    .execute()
}

/** The part of a route's mail that one relay carries. */
export type MailStream = 'all' | 'transactional' | 'bulk'
