import * as z from 'zod'
import type { Database } from '#core/db/database'
import { getMailRoute, queueMail } from '#core/email/outbox'
import {
  acceptFormSubmission,
  consumeRecipientLimits,
  deliverableEmailSchema,
  type AcceptedResponse,
} from '#core/email/public-form'
import { parseInput } from '#core/lib/errors'
import { computeSha256, generateSecret } from '#core/lib/secrets'
import { DAY, getIsoTimeAfter } from '#core/lib/time'
import type { SiteContext } from '#core/site-context'

export const CONFIRMATION_TTL_MS = 7 * DAY

const signUpRequestSchema = z.object({
  email: deliverableEmailSchema,
  // `page` is exported to CSV, so anything but a plain path is replaced by the default.
  page: z
    .string()
    .regex(/^\/[\w./%-]{0,200}$/)
    .catch('/api/newsletter/subscribe'),
})

export async function requestSubscription(site: SiteContext, input: unknown): Promise<AcceptedResponse> {
  const { email, page } = parseInput(signUpRequestSchema, input)
  return acceptFormSubmission(site, 'sign-up', input, async (db) => {
    const existing = await db
      .selectFrom('subscribers')
      .selectAll()
      .where('email', '=', email)
      .executeTakeFirst()
    if (existing?.status === 'subscribed') return
    const route = getMailRoute(site)
    const outboxQuery = db.selectFrom('outbox').select('id').where('recipient', '=', email)
    const queuedConfirmation = await outboxQuery
      .where('kind', '=', 'confirmation')
      .where('route', '=', route)
      .executeTakeFirst()
    if (queuedConfirmation && (await findConfirmation(db, email))) return
    // `subscribedAt` is part of the rate limit key: someone who confirmed and unsubscribed since the last message is
    // not being flooded.
    if (!(await consumeRecipientLimits(db, 'confirmation', email, existing?.subscribedAt ?? ''))) return

    const askedAt = new Date().toISOString()
    if (!existing) {
      await db
        .insertInto('subscribers')
        .values({ email, status: 'pending', consentAt: askedAt, source: page, leaveToken: generateSecret() })
        .execute()
    }
    const request = { page, askedAt, expiresAt: getIsoTimeAfter(CONFIRMATION_TTL_MS) }
    await db
      .insertInto('confirmations')
      .values({ email, token: generateSecret(), ...request })
      .onConflict((conflict) => conflict.column('email').doUpdateSet(request))
      .execute()
    await queueMail(db, { kind: 'confirmation', to: [email], route })
  })
}

function findConfirmation(db: Database, email: string): Promise<object | undefined> {
  return db.selectFrom('confirmations').select('token').where('email', '=', email).executeTakeFirst()
}

/** The state of the token in a confirmation or unsubscribe link. */
export type TokenState = 'open' | 'done' | 'unknown'

export async function getConfirmationState(db: Database, token: string): Promise<TokenState> {
  const row = await db
    .selectFrom('confirmations')
    .innerJoin('subscribers', 'subscribers.email', 'confirmations.email')
    .select('status')
    .where('token', '=', token)
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst()
  if (!row) return 'unknown'
  return row.status === 'subscribed' ? 'done' : 'open'
}

export async function confirmSubscription(database: Database, token: string): Promise<void> {
  const now = new Date().toISOString()
  await database.transaction().execute(async (db) => {
    const confirmed = await db
      .updateTable('subscribers')
      .from('confirmations')
      .set(({ ref }) => ({
        status: 'subscribed',
        consentAt: ref('confirmations.askedAt'),
        source: ref('confirmations.page'),
        subscribedAt: now,
        leftAt: null,
      }))
      .whereRef('confirmations.email', '=', 'subscribers.email')
      .where('token', '=', token)
      .where('expiresAt', '>', now)
      .where('status', '!=', 'subscribed')
      .returning('subscribers.email')
      .executeTakeFirst()
    if (confirmed)
      await db.deleteFrom('erasures').where('emailHash', '=', computeSha256(confirmed.email)).execute()
  })
}

/** Call in a transaction. Also deletes the confirmation tokens of `emails`, which could otherwise resubscribe them. */
export async function deactivateSubscribers(
  db: Database,
  emails: string[],
  status: 'unsubscribed' | 'suppressed',
): Promise<void> {
  if (emails.length === 0) return
  await db.deleteFrom('confirmations').where('email', 'in', emails).execute()
  await db
    .updateTable('subscribers')
    .set(({ fn, val }) => ({ status, leftAt: fn.coalesce('leftAt', val(new Date().toISOString())) }))
    .where('email', 'in', emails)
    .where('status', '!=', 'unsubscribed')
    .execute()
}

export function unsubscribeByEmail(db: Database, email: string): Promise<void> {
  return db
    .transaction()
    .execute((transaction) => deactivateSubscribers(transaction, [email], 'unsubscribed'))
}

function findSubscriberByToken(
  db: Database,
  token: string,
): Promise<{ email: string; status: string } | undefined> {
  return db
    .selectFrom('subscribers')
    .select(['email', 'status'])
    .where('leaveToken', '=', token)
    .executeTakeFirst()
}

export async function getUnsubscribeState(db: Database, token: string): Promise<TokenState> {
  const subscriber = await findSubscriberByToken(db, token)
  if (!subscriber) return 'unknown'
  return subscriber.status === 'unsubscribed' ? 'done' : 'open'
}

export async function unsubscribeByToken(db: Database, token: string): Promise<void> {
  const subscriber = await findSubscriberByToken(db, token)
  if (subscriber) await unsubscribeByEmail(db, subscriber.email)
}

/** Deletes expired confirmations and their pending subscribers, unless the confirmation email is still queued. */
export async function purgeUnconfirmedSubscribers(db: Database): Promise<void> {
  const unsentRecipientsQuery = db.selectFrom('outbox').select('recipient').where('kind', '=', 'confirmation')
  await db
    .deleteFrom('confirmations')
    .where('expiresAt', '<', new Date().toISOString())
    .where('email', 'not in', unsentRecipientsQuery)
    .execute()
  await db
    .deleteFrom('subscribers')
    .where('status', '=', 'pending')
    .where('email', 'not in', db.selectFrom('confirmations').select('email'))
    .execute()
}
