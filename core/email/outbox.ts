import { randomUUID } from 'node:crypto'
import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely'
import type { Database } from '#core/db/database'
import type { Tables } from '#core/db/tables'
import { iterateBatches } from '#core/lib/batches'
import { DAY, getIsoTimeAfter, MINUTE } from '#core/lib/time'
import type { SiteContext } from '#core/site-context'
import { requireConfirmedList } from './newsletter-hold'
import { getPauseReason } from './relay-status'
import type { MailRoute, MailStream, QueuedMail } from './tables'

/** A placeholder recipient that resolves to the site's From address. */
export const SITE_SENDER_RECIPIENT = ''

export function getMailRoute({ mailMode }: Pick<SiteContext, 'mailMode'>): MailRoute {
  return mailMode === 'test-mailbox' ? 'test-mailbox' : 'smtp'
}

export interface NewMail {
  kind: string
  to: string[]
  route: MailRoute
  details?: object
  /** The id of a bulk send. Mail without one has priority. */
  batch?: string
  /** Sends it no sooner than `until`. See `replaceDelayedMail`. */
  delay?: { until: string; replacementKey: string }
}

/** Call in the transaction that stores the event that causes the mail. Queues one message per recipient in `to`. */
export async function queueMail(
  db: Database,
  { kind, to, route, details, batch, delay }: NewMail,
): Promise<void> {
  if (to.length === 0) return
  const dueAt = delay?.until ?? new Date().toISOString()
  const commonColumns = {
    kind,
    route,
    details: JSON.stringify(details ?? {}),
    lane: batch ? ('bulk' as const) : ('prompt' as const),
    batch: batch ?? null,
    deferrals: 0,
    unconfirmedCount: 0,
    replacementKey: delay?.replacementKey ?? null,
    waitingSince: dueAt,
    dueAt,
  }
  // Time-ordered ids are adjacent in the index, so a commit writes a few pages instead of one per message.
  const timestampPrefix = Date.now().toString(36)
  await db
    .insertInto('outbox')
    .values(
      to.map((recipient) => ({ id: `${timestampPrefix}-${randomUUID()}`, recipient, ...commonColumns })),
    )
    .execute()
}

/** Overwrites the message with `replacementKey` that is not due yet. Returns its due time, if there is one. */
export async function replaceDelayedMail(
  db: Database,
  replacementKey: string,
  recipient: string,
  details: object,
): Promise<string | undefined> {
  const replaced = await db
    .updateTable('outbox')
    .set({ recipient, details: JSON.stringify(details) })
    .where('replacementKey', '=', replacementKey)
    .where('waitingSince', '>', new Date().toISOString())
    .returning('waitingSince')
    .executeTakeFirst()
  return replaced?.waitingSince
}

/** It is in the prompt lane but the bulk stream, so that it tests the settings that the issue will use. */
export const TEST_ISSUE_KIND = 'test issue'

export function isInBulkStream({ lane, kind }: QueuedMail): boolean {
  return lane === 'bulk' || kind === TEST_ISSUE_KIND
}

interface DueMailFilter {
  stream?: MailStream
  maxCountByLane?: Record<QueuedMail['lane'], number>
  excludedIds?: string[]
}

export async function listDueMail(
  db: Database,
  route: MailRoute,
  maxCount: number,
  { stream = 'all', maxCountByLane, excludedIds = [] }: DueMailFilter = {},
): Promise<QueuedMail[]> {
  const due: QueuedMail[] = []
  for (const lane of ['prompt', 'bulk'] as const) {
    const limit = Math.min(maxCount - due.length, maxCountByLane?.[lane] ?? maxCount)
    if (limit <= 0 || (lane === 'bulk' && stream === 'transactional')) continue
    let query = db
      .selectFrom('outbox')
      .selectAll()
      .where('route', '=', route)
      .where('lane', '=', lane)
      .where('dueAt', '<=', new Date().toISOString())
    if (lane === 'prompt' && stream !== 'all')
      query = query.where('kind', stream === 'bulk' ? '=' : '!=', TEST_ISSUE_KIND)
    if (excludedIds.length > 0) query = query.where('id', 'not in', excludedIds)
    due.push(...(await query.orderBy('dueAt').limit(limit).execute()))
  }
  return due
}

/** Returns the ISO timestamp before which queued mail is held for staff, since it may be too stale to send. */
export function getHoldCutoff(): string {
  return getIsoTimeAfter(-3 * DAY)
}

function isHeld(sql: ExpressionBuilder<Tables, 'outbox'>): ExpressionWrapper<Tables, 'outbox', SqlBool> {
  return sql.or([sql('waitingSince', '<', getHoldCutoff()), sql('dueAt', 'is', null)])
}

export interface OutboxSummary {
  /** Excludes guides that a rate limit has delayed, until they are due. */
  waiting: number
  held: number
  /** The relay's last error, while an issue is paused. */
  pauseReason: string | null
  /** The errors of the latest delivery attempts, most frequent first. */
  problems: { problem: string; count: number }[]
}

export async function summarizeOutbox(db: Database): Promise<OutboxSummary> {
  const groups = await db
    .selectFrom('outbox')
    .select(({ fn, eb }) => [
      'problem',
      fn.countAll<number>().as('count'),
      fn.count<number>(eb.case().when(isHeld(eb)).then(1).end()).as('held'),
    ])
    .where((sql) => sql('replacementKey', 'is', null).or('waitingSince', '<=', new Date().toISOString()))
    .groupBy('problem')
    .orderBy('count', 'desc')
    .execute()
  const sumColumn = (column: 'count' | 'held'): number =>
    groups.reduce((sum, group) => sum + Number(group[column]), 0)
  const problems = groups.flatMap(({ problem, count }) => (problem ? { problem, count: Number(count) } : []))
  return {
    waiting: sumColumn('count') - sumColumn('held'),
    held: sumColumn('held'),
    pauseReason: await getPauseReason(db),
    problems: problems.slice(0, 5),
  }
}

/** Sends or discards the held messages: those that are too old, or may have been delivered already. */
export async function resolveHeldMail(db: Database, action: 'send' | 'discard'): Promise<void> {
  if (action === 'send') await requireConfirmedList(db)
  const heldRows = await db.selectFrom('outbox').select('id').where(isHeld).execute()
  const now = new Date().toISOString()
  const resetColumns = { waitingSince: now, dueAt: now, deferrals: 0, unconfirmedCount: 0 }
  for await (const ids of iterateBatches(heldRows.map(({ id }) => id))) {
    if (action === 'send') await db.updateTable('outbox').set(resetColumns).where('id', 'in', ids).execute()
    else await db.deleteFrom('outbox').where('id', 'in', ids).execute()
  }
}

/** Ends the backoff of every message that failed, for use after the relay was repaired. */
export async function retryFailedMail(db: Database): Promise<void> {
  const now = new Date().toISOString()
  await db
    .updateTable('outbox')
    .set({ dueAt: now })
    .where('problem', 'is not', null)
    .where('dueAt', '>', now)
    .execute()
}

/** Makes messages due now that were queued while the clock was ahead. Deliberately delayed ones are left alone. */
export async function rescheduleFutureMail(db: Database): Promise<void> {
  const now = new Date().toISOString()
  await db
    .updateTable('outbox')
    .set({ waitingSince: now, dueAt: now })
    .where('waitingSince', '>', getIsoTimeAfter(MINUTE))
    .where('replacementKey', 'is', null)
    .where('dueAt', 'is not', null)
    .execute()
}
