import * as z from 'zod'
import type { Database } from '#core/db/database'
import { consumeRateLimit } from '#core/db/rate-limits'
import { requireConfirmedList } from '#core/email/newsletter-hold'
import { getMailRoute, queueMail, TEST_ISSUE_KIND } from '#core/email/outbox'
import { deliverableEmailSchema } from '#core/email/public-form'
import { getPauseReason } from '#core/email/relay-status'
import { AppError } from '#core/lib/errors'
import { computeSha256 } from '#core/lib/secrets'
import { getIsoTimeAfter, HOUR, MINUTE } from '#core/lib/time'
import type { SiteContext } from '#core/site-context'
import { ISSUE_PAGE_SIZE } from '#schemas/features/newsletter/options'
import { buildSnapshotEmail } from './issue-email'
import { buildIssueSnapshot, isSnapshotEmpty, listMailableArticles, type IssueFields } from './issue-snapshot'
import { countSubscribers } from './subscribers'
import type { IssueRow } from './tables'

export interface IssuePreview {
  html: string
  text: string
  /** A hash of the issue fields that this preview shows. */
  version: string
  /** The number of selected articles that are samples or unpublished. */
  leftOut: number
  readers: number
  mailMode: SiteContext['mailMode']
}

export async function buildIssuePreview(site: SiteContext, issue: IssueFields): Promise<IssuePreview> {
  const { html, text } = await buildSnapshotEmail(site, buildIssueSnapshot(site.content, issue))
  return {
    html,
    text,
    version: computeSha256(JSON.stringify(issue)),
    leftOut: new Set(issue.articles).size - listMailableArticles(site.content, issue).length,
    readers: (await countSubscribers(site.db)).subscribed,
    mailMode: site.mailMode,
  }
}

function assertMailConfigured({ mailMode }: SiteContext): void {
  if (mailMode === 'unset')
    throw new AppError(
      409,
      'no_mail',
      'This site cannot send mail yet. Set SMTP_URL and MAIL_FROM, and restart it.',
    )
}

export const testRecipientSchema = z.object({ email: deliverableEmailSchema })

export async function sendTestIssue(
  site: SiteContext,
  issue: IssueFields,
  { email }: z.output<typeof testRecipientSchema>,
): Promise<void> {
  assertMailConfigured(site)
  if (!(await consumeRateLimit(site.db, { key: `test issue to ${email}`, maxCount: 30, windowMs: HOUR })))
    throw new AppError(429, 'too_many', 'That address has had 30 tests this hour.')
  const details = buildIssueSnapshot(site.content, issue)
  await queueMail(site.db, { kind: TEST_ISSUE_KIND, to: [email], route: getMailRoute(site), details })
}

export const sendRequestSchema = z.object({
  at: z.iso
    .datetime({ offset: true, error: 'Use a time such as 2027-03-01T09:00:00Z.' })
    .transform((time) => new Date(time).toISOString())
    .refine((time) => time > getIsoTimeAfter(-MINUTE), 'That time has passed.')
    .optional(),
  version: z.string().optional(),
})

/** Stores the issue's content and send time, which is `input.at` or now. An issue is sent only once. */
export async function scheduleIssue(
  site: SiteContext,
  id: string,
  issue: IssueFields,
  { at, version }: z.output<typeof sendRequestSchema>,
): Promise<void> {
  const fields = JSON.stringify(issue)
  assertMailConfigured(site)
  await requireConfirmedList(site.db)
  if (version && version !== computeSha256(fields))
    throw new AppError(
      409,
      'changed',
      'The issue has changed since this preview. Look at it again, then send.',
    )
  const snapshot = buildIssueSnapshot({ ...site.content, now: new Date(at ?? Date.now()) }, issue)
  if (isSnapshotEmpty(snapshot))
    throw new AppError(409, 'empty_issue', 'The issue is empty. Add some words or a published article.')
  if (!at && (await countSubscribers(site.db)).subscribed === 0)
    throw new AppError(409, 'no_subscribers', 'Nobody is subscribed yet.')

  const scheduleColumns = {
    title: issue.title,
    fields,
    edition: JSON.stringify(snapshot),
    route: getMailRoute(site),
    sendAt: at ?? new Date().toISOString(),
  }
  const scheduledRow = await site.db
    .insertInto('issues')
    .values({ id, state: 'scheduled', total: 0, queued: 0, sent: 0, refused: 0, ...scheduleColumns })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(scheduleColumns).where('issues.state', '=', 'scheduled'),
    )
    .returning('id')
    .executeTakeFirst()
  if (!scheduledRow)
    throw new AppError(409, 'already_sent', 'This issue has gone out. Duplicate it to send another like it.')
}

export type IssueProgress = Pick<
  IssueRow,
  'id' | 'state' | 'title' | 'slug' | 'route' | 'sendAt' | 'total' | 'sent' | 'refused' | 'hiddenAt'
> & {
  /** The relay's last error, while sending is paused. */
  pauseReason: string | null
  version: string
  waiting: number
  /** The number of recipients skipped because they unsubscribed during the send, or the send was stopped. */
  leftOut: number
}

/** Returns one `page` of issues, latest first, or only the issue with `id`. */
export async function listIssueProgress(db: Database, id?: string, page = 1): Promise<IssueProgress[]> {
  const rows = await db
    .selectFrom('issues')
    .select([
      'id',
      'state',
      'title',
      'slug',
      'route',
      'sendAt',
      'total',
      'queued',
      'sent',
      'refused',
      'hiddenAt',
      'fields',
    ])
    .select((sql) =>
      sql
        .selectFrom('outbox')
        .select(sql.fn.countAll<number>().as('count'))
        .whereRef('batch', '=', 'issues.id')
        .as('inOutbox'),
    )
    .$if(id !== undefined, (query) => query.where('id', '=', id ?? ''))
    .orderBy('sendAt', 'desc')
    .limit(ISSUE_PAGE_SIZE)
    .offset((page - 1) * ISSUE_PAGE_SIZE)
    .execute()
  const pauseReason = await getPauseReason(db)
  return rows.map(({ fields, queued, inOutbox, ...issue }) => {
    const waiting = issue.state === 'sending' ? issue.total - queued + Number(inOutbox) : 0
    const leftOut = issue.total - issue.sent - issue.refused - waiting
    return {
      ...issue,
      version: computeSha256(fields),
      waiting,
      leftOut,
      pauseReason: waiting > 0 ? pauseReason : null,
    }
  })
}
