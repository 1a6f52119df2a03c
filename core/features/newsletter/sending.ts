import type { Database } from '#core/db/database'
import type { Delivery } from '#core/email/delivery'
import { queueMail } from '#core/email/outbox'
import { pauseForRequests } from '#core/lib/batches'
import type { SiteContext } from '#core/site-context'
import { slugify } from '#schemas/model/composites'
import { cancelIssue } from './cancel'
import {
  listIssueArticles,
  listWithdrawnArticles,
  omitIssueArticles,
  parseIssueSnapshot,
} from './issue-articles'
import { buildIssueSnapshot, isSnapshotEmpty, type IssueFields } from './issue-snapshot'
import { countSubscribers } from './subscribers'
import { deactivateSubscribers } from './subscription'
import { WRITE_BATCH_SIZE, type IssueRow } from './tables'

async function generateUniqueSlug(db: Database, title: string, sentAt: string): Promise<string> {
  const baseSlug = slugify(`${sentAt.slice(0, 10)} ${title}`)
  for (let suffix = 1; ; suffix += 1) {
    const slug = suffix === 1 ? baseSlug : `${baseSlug}-${suffix}`
    if (!(await db.selectFrom('issues').select('id').where('slug', '=', slug).executeTakeFirst())) return slug
  }
}

/** Articles are looked up at send time, so one that was withdrawn after scheduling is omitted. */
async function startSending(site: SiteContext, issue: IssueRow): Promise<void> {
  const { db, content } = site
  const { id, fields, sendAt } = issue
  const withdrawnArticles = await listWithdrawnArticles(
    site,
    issue,
    listIssueArticles(parseIssueSnapshot(issue)),
  )
  const latestSnapshot = buildIssueSnapshot(content, JSON.parse(fields) as IssueFields)
  // The subject or preview text may quote the headline of a withdrawn article.
  const snapshot = { ...omitIssueArticles(latestSnapshot, withdrawnArticles), blocks: latestSnapshot.blocks }
  if (isSnapshotEmpty(snapshot)) return cancelIssue(db, id)
  const now = new Date().toISOString()
  await db
    .updateTable('issues')
    .set({
      state: 'sending',
      sendAt: now,
      edition: JSON.stringify(snapshot),
      slug: await generateUniqueSlug(db, snapshot.title, now),
      queuedUpTo: '',
      total: (await countSubscribers(db)).subscribed,
    })
    .where('id', '=', id)
    .where('state', '=', 'scheduled')
    .where('sendAt', '=', sendAt)
    .execute()
}

/**
 * Queues the next batch of subscribers and advances the `queuedUpTo` cursor in one transaction. Returns false if none
 * remained.
 */
function queueNextRecipients(database: Database, id: string): Promise<boolean> {
  return database.transaction().execute(async (db) => {
    const updateQuery = db.updateTable('issues').where('id', '=', id)
    // Writing first locks the row, so that two processes cannot queue the same subscribers.
    const issue = await updateQuery
      .set({ id })
      .returning(['queuedUpTo', 'queued', 'total', 'route'])
      .executeTakeFirstOrThrow()
    if (issue.queuedUpTo === null) return false
    const subscribers = await db
      .selectFrom('subscribers')
      .select('email')
      .where('status', '=', 'subscribed')
      .where('email', '>', issue.queuedUpTo)
      .orderBy('email')
      .limit(WRITE_BATCH_SIZE)
      .execute()
    const to = subscribers.map(({ email }) => email)
    await queueMail(db, { kind: 'issue', to, route: issue.route, details: { id }, batch: id })
    const queued = issue.queued + to.length
    await updateQuery
      .set({ queuedUpTo: to.at(-1) ?? null, queued, total: Math.max(issue.total, queued) })
      .execute()
    return to.length > 0
  })
}

async function markSentIfComplete(site: SiteContext, id: string): Promise<void> {
  if (await site.db.selectFrom('outbox').select('id').where('batch', '=', id).limit(1).executeTakeFirst())
    return
  await site.db
    .updateTable('issues')
    .set({ state: 'sent' })
    .where('id', '=', id)
    .where('state', '=', 'sending')
    .execute()
  site.invalidatePageCache()
}

/**
 * Resumes every issue from its stored state, so a crash loses nothing. Cancels a due issue whose CMS document was
 * deleted.
 */
export async function processIssues(
  site: SiteContext,
  hasIssueDocument: (id: string) => Promise<boolean>,
  signal: AbortSignal,
): Promise<void> {
  const { db } = site
  const issuesQuery = db.selectFrom('issues')
  const dueQuery = issuesQuery
    .selectAll()
    .where('state', '=', 'scheduled')
    .where('sendAt', '<=', new Date().toISOString())
  for (const issue of await dueQuery.execute()) {
    if (await hasIssueDocument(issue.id)) await startSending(site, issue)
    else await cancelIssue(db, issue.id)
  }
  for (const { id, queuedUpTo } of await issuesQuery
    .select(['id', 'queuedUpTo'])
    .where('state', '=', 'sending')
    .execute()) {
    for (let hasMore = queuedUpTo !== null; hasMore;) {
      const startedAt = performance.now()
      hasMore = await queueNextRecipients(db, id)
      if (signal.aborted) return
      await pauseForRequests(startedAt)
    }
    await markSentIfComplete(site, id)
  }
}

/** Updates each issue's `sent` and `refused` counts, and suppresses recipients that do not exist. */
export async function recordDeliveries(db: Database, deliveries: Delivery[]): Promise<void> {
  const bouncedEmails = deliveries
    .filter(({ outcome }) => outcome === 'refused')
    .map(({ mail }) => mail.recipient)
  await deactivateSubscribers(db, bouncedEmails, 'suppressed')
  for (const id of new Set(deliveries.flatMap(({ mail }) => mail.batch ?? []))) {
    const countByOutcome = (expectedOutcome: Delivery['outcome']): number =>
      deliveries.filter(({ mail, outcome }) => mail.batch === id && outcome === expectedOutcome).length
    await db
      .updateTable('issues')
      .set((sql) => ({
        sent: sql('sent', '+', countByOutcome('sent')),
        refused: sql('refused', '+', countByOutcome('refused')),
      }))
      .where('id', '=', id)
      .execute()
  }
}
