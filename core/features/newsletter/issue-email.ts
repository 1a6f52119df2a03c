import { LRUCache } from 'lru-cache'
import { getSingleton } from '#core/catalog/content'
import { buildEmailMessage } from '#core/email/build-message'
import type { EmailBuilder } from '#core/email/delivery'
import type { EmailMessage } from '#core/email/email-message'
import { computeSha256, generateSecret } from '#core/lib/secrets'
import { MINUTE } from '#core/lib/time'
import type { SiteContext } from '#core/site-context'
import { getIssuePath } from './archive'
import { cancelIssue } from './cancel'
import { getVisibleSnapshot, SNAPSHOT_COLUMNS } from './issue-articles'
import { isSnapshotEmpty, type IssueSnapshot } from './issue-snapshot'

/** A preview has no subscriber and no web page, so both links default to the archive. */
export function buildSnapshotEmail(
  site: SiteContext,
  { title, preheader, blocks }: IssueSnapshot,
  { pagePath, unsubscribePath } = { pagePath: '/newsletter', unsubscribePath: '/newsletter' },
): Promise<EmailMessage> {
  const { reason, postalAddress } = getSingleton(site.content, 'newsletterPage')
  return buildEmailMessage(site, {
    subject: title,
    preheader,
    blocks,
    footer: [
      reason,
      { label: 'Unsubscribe', href: unsubscribePath },
      { label: 'Read this issue on the web', href: pagePath },
      ...(postalAddress ? [postalAddress] : []),
    ],
  })
}

export const buildTestIssueEmail: EmailBuilder = async (site, _recipient, details) => {
  const message = await buildSnapshotEmail(site, details as IssueSnapshot)
  return { ...message, subject: `[Test] ${message.subject}` }
}

/** The maximum time for which messages still include an article that was removed from the catalog. */
const SNAPSHOT_TTL_MS = 100

interface CurrentSnapshot {
  snapshot: IssueSnapshot
  slug: string
  /** Changes when an article is withdrawn. */
  hash: string
}

/** Stops the issue if withdrawn articles were all that it contained. */
async function loadCurrentSnapshot(site: SiteContext, id: string): Promise<CurrentSnapshot> {
  if (!site.content.catalog.isPopulated())
    throw new Error('The catalog is being rebuilt, so it is unknown which articles are published.')
  const row = await site.db
    .selectFrom('issues')
    .select(['slug', ...SNAPSHOT_COLUMNS])
    .where('id', '=', id)
    .$narrowType<{ slug: string }>()
    .executeTakeFirstOrThrow()
  const snapshot = await getVisibleSnapshot(site, row)
  if (isSnapshotEmpty(snapshot)) await cancelIssue(site.db, id)
  return { snapshot, slug: row.slug, hash: computeSha256(JSON.stringify([id, snapshot])) }
}

/** Renders each version of an issue once, then substitutes each subscriber's unsubscribe token. */
export function createIssueEmailBuilder(): EmailBuilder {
  const tokenPlaceholder = generateSecret()
  const unsubscribePath = `/newsletter/unsubscribe/${tokenPlaceholder}`
  const snapshotCache = new LRUCache<string, CurrentSnapshot, SiteContext>({
    max: 4,
    ttl: SNAPSHOT_TTL_MS,
    ttlResolution: 0,
    fetchMethod: (id, _stale, { context: site }) => loadCurrentSnapshot(site, id),
  })
  const templateCache = new LRUCache<string, EmailMessage, CurrentSnapshot & { site: SiteContext }>({
    max: 4,
    ttl: 10 * MINUTE,
    fetchMethod: (_hash, _stale, { context: { site, snapshot, slug } }) =>
      buildSnapshotEmail(site, snapshot, { pagePath: getIssuePath(slug), unsubscribePath }),
  })

  return async (site, recipient, details) => {
    const { id } = details as { id: string }
    const current = await snapshotCache.forceFetch(id, { context: site })
    const { subject, html, text } = await templateCache.forceFetch(current.hash, {
      context: { ...current, site },
    })
    const subscriber = await site.db
      .selectFrom(['subscribers', 'issues'])
      .select('leaveToken')
      .where('email', '=', recipient)
      .where('status', '=', 'subscribed')
      .where('issues.id', '=', id)
      .where('state', '=', 'sending')
      .executeTakeFirst()
    if (!subscriber) return undefined
    const insertToken = (template: string): string =>
      template.replace(tokenPlaceholder, subscriber.leaveToken)
    return {
      subject,
      html: insertToken(html),
      text: insertToken(text),
      unsubscribeUrl: insertToken(site.url + unsubscribePath),
    }
  }
}
