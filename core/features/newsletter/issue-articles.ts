import { findEntryBySlugOrId } from '#core/catalog/content'
import type { SiteContext } from '#core/site-context'
import { getDetailPrefix } from '#schemas/document-paths'
import { extractBlockText, type Block } from '#schemas/objects/rich-text'
import { ARTICLE_LINK_KEY, type IssueFields, type IssueSnapshot } from './issue-snapshot'
import type { IssueRow } from './tables'

/** Replaces a subject that quotes the headline of an omitted article. */
const FALLBACK_TITLE = 'Newsletter'

export const SNAPSHOT_COLUMNS = ['edition', 'fields', 'removedPaths'] as const
export type SnapshotRow = Pick<IssueRow, (typeof SNAPSHOT_COLUMNS)[number]>

/** An article's teaser in an issue: a linked headline block, and the summary block after it. */
export interface IssueArticle {
  path: string
  title: string
}

function parseIssueArticle(block: Block | undefined): IssueArticle | undefined {
  if (block?._type !== 'block') return undefined
  const link = block.markDefs.find(({ _key }) => _key === ARTICLE_LINK_KEY)
  return link && 'href' in link ? { path: link.href, title: extractBlockText(block) } : undefined
}

export function listIssueArticles({ blocks }: IssueSnapshot): IssueArticle[] {
  return blocks.flatMap((block) => parseIssueArticle(block) ?? [])
}

/** Omits the teaser of each of `issueArticles`, and a subject or preview text that quotes its headline. */
export function omitIssueArticles(snapshot: IssueSnapshot, issueArticles: IssueArticle[]): IssueSnapshot {
  const isOmitted = (block: Block | undefined): boolean =>
    issueArticles.some(({ path }) => path === parseIssueArticle(block)?.path)
  const quotesHeadline = (text = ''): boolean => issueArticles.some(({ title }) => text.includes(title))
  return {
    title: quotesHeadline(snapshot.title) ? FALLBACK_TITLE : snapshot.title,
    preheader: quotesHeadline(snapshot.preheader) ? undefined : snapshot.preheader,
    blocks: snapshot.blocks.filter((block, index, all) => !isOmitted(block) && !isOmitted(all[index - 1])),
  }
}

/**
 * Returns those of `issueArticles` that staff removed, or whose path no longer resolves to a public article of the
 * issue.
 */
export async function listWithdrawnArticles(
  { content, db }: SiteContext,
  row: SnapshotRow,
  issueArticles: IssueArticle[],
): Promise<IssueArticle[]> {
  const { articles } = JSON.parse(row.fields) as IssueFields
  const removedPaths = JSON.parse(row.removedPaths) as string[]
  const withdrawn: IssueArticle[] = []
  for (const issueArticle of issueArticles) {
    const slugOrId = decodeURIComponent(issueArticle.path.slice(`${getDetailPrefix('article')}/`.length))
    const article = await findEntryBySlugOrId(content, db, 'article', slugOrId)
    if (removedPaths.includes(issueArticle.path) || !article || !articles.includes(article.id))
      withdrawn.push(issueArticle)
  }
  return withdrawn
}

export function parseIssueSnapshot({ edition: snapshotJson }: SnapshotRow): IssueSnapshot {
  return snapshotJson ? (JSON.parse(snapshotJson) as IssueSnapshot) : { title: '', blocks: [] }
}

/** Returns the issue's snapshot without its withdrawn articles. */
export async function getVisibleSnapshot(site: SiteContext, row: SnapshotRow): Promise<IssueSnapshot> {
  const snapshot = parseIssueSnapshot(row)
  return omitIssueArticles(snapshot, await listWithdrawnArticles(site, row, listIssueArticles(snapshot)))
}
