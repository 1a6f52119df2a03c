import type { SelectQueryBuilder } from 'kysely'
import * as z from 'zod'
import type { Database } from '#core/db/database'
import type { Tables } from '#core/db/tables'
import { AppError } from '#core/lib/errors'
import { getPageCount } from '#core/lib/paging'
import type { SiteContext } from '#core/site-context'
import {
  getVisibleSnapshot,
  listIssueArticles,
  listWithdrawnArticles,
  omitIssueArticles,
  parseIssueSnapshot,
  SNAPSHOT_COLUMNS,
  type IssueArticle,
  type SnapshotRow,
} from './issue-articles'
import type { IssueSnapshot } from './issue-snapshot'

const PAGE_SIZE = 20

export type ArchivedIssue = IssueSnapshot & { path: string; sentAt: string }

export function getIssuePath(slug: string): string {
  return `/newsletter/issues/${encodeURIComponent(slug)}`
}

/** An issue is public once it has been sent to one subscriber, unless staff hide it. */
function selectPublicIssues(db: Database): SelectQueryBuilder<Tables, 'issues', object> {
  return db.selectFrom('issues').where('sent', '>', 0).where('hiddenAt', 'is', null)
}

export interface ArchivePage {
  issues: Omit<ArchivedIssue, 'blocks'>[]
  page: number
  pages: number
}

async function getHeading(site: SiteContext, row: SnapshotRow): Promise<Omit<IssueSnapshot, 'blocks'>> {
  const snapshot = parseIssueSnapshot(row)
  // Only quoted articles can change the heading, so this avoids looking up every article of PAGE_SIZE issues.
  const quotedArticles = listIssueArticles(snapshot).filter(({ title }) =>
    `${snapshot.title}\n${snapshot.preheader}`.includes(title),
  )
  const { title, preheader } = omitIssueArticles(
    snapshot,
    await listWithdrawnArticles(site, row, quotedArticles),
  )
  return { title, preheader }
}

export async function getArchivePage(site: SiteContext, requestedPage: number): Promise<ArchivePage> {
  const { count } = await selectPublicIssues(site.db)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow()
  const pages = getPageCount(Number(count), PAGE_SIZE)
  const page = Math.min(requestedPage, pages)
  const rows = await selectPublicIssues(site.db)
    .select(['slug', 'sendAt', ...SNAPSHOT_COLUMNS])
    .orderBy('sendAt', 'desc')
    .limit(PAGE_SIZE)
    .offset((page - 1) * PAGE_SIZE)
    .$narrowType<{ slug: string }>()
    .execute()
  const issues = await Promise.all(
    rows.map(async (row) => ({
      ...(await getHeading(site, row)),
      path: getIssuePath(row.slug),
      sentAt: row.sendAt,
    })),
  )
  return { issues, page, pages }
}

export async function findArchivedIssue(site: SiteContext, slug: string): Promise<ArchivedIssue | undefined> {
  const row = await selectPublicIssues(site.db)
    .select(['sendAt', ...SNAPSHOT_COLUMNS])
    .where('slug', '=', slug)
    .executeTakeFirst()
  return row && { ...(await getVisibleSnapshot(site, row)), path: getIssuePath(slug), sentAt: row.sendAt }
}

async function getStartedIssue(db: Database, id: string): Promise<SnapshotRow> {
  const row = await db
    .selectFrom('issues')
    .select(SNAPSHOT_COLUMNS)
    .where('id', '=', id)
    .where('state', '!=', 'scheduled')
    .executeTakeFirst()
  if (!row) throw new AppError(404, 'not_found', 'This issue has not been sent.')
  return row
}

export const issueVisibilitySchema = z.object({ hidden: z.boolean('Use true or false.') })

/** Hides the issue from the archive or shows it again, according to `hidden`. */
export async function setIssueHidden(
  site: SiteContext,
  id: string,
  { hidden }: z.output<typeof issueVisibilitySchema>,
): Promise<void> {
  await getStartedIssue(site.db, id)
  const hiddenAt = hidden ? new Date().toISOString() : null
  await site.db.updateTable('issues').set({ hiddenAt }).where('id', '=', id).execute()
  site.invalidatePageCache()
}

export async function listVisibleIssueArticles(site: SiteContext, id: string): Promise<IssueArticle[]> {
  return listIssueArticles(await getVisibleSnapshot(site, await getStartedIssue(site.db, id)))
}

export const articleRemovalSchema = z.object({ path: z.string('Give the path of the article.') })

/** Removes the article at `path` from the archived issue and from its unsent messages. */
export async function removeIssueArticle(
  site: SiteContext,
  id: string,
  { path }: z.output<typeof articleRemovalSchema>,
): Promise<void> {
  await site.db.transaction().execute(async (db) => {
    const updateQuery = db.updateTable('issues').where('id', '=', id)
    // Writing first locks the row against a concurrent removal.
    await updateQuery.set({ id }).execute()
    const row = await getStartedIssue(db, id)
    if (!listIssueArticles(parseIssueSnapshot(row)).some((article) => article.path === path))
      throw new AppError(404, 'not_found', 'This issue has no article with that path.')
    const removedPaths = new Set(JSON.parse(row.removedPaths) as string[]).add(path)
    await updateQuery.set({ removedPaths: JSON.stringify([...removedPaths]) }).execute()
  })
  site.invalidatePageCache()
}
