import { getSingleton } from '#core/catalog/content'
import {
  countArticles,
  listArticles,
  listFlaggedFirst,
  type ArticleView,
} from '#core/features/articles/articles'
import { listLiveUpdates, type LiveUpdate } from '#core/features/threats/live-updates'
import { getPageCount, parsePageNumber } from '#core/lib/paging'
import { MAX_SEARCH_LENGTH } from '#core/search/search-terms'
import type { SiteContext } from '#core/site-context'
import type { Heading } from '#schemas/objects/page-copy'
import { CATEGORIES, findOption, type Category } from '#schemas/options'
import { findBreakingNews, type BreakingNews } from '#web/features/articles/article-api.server'
import { ARTICLES_PER_PAGE, LIVE_UPDATE_COUNT, SORT_OPTIONS } from './options'

export interface LiveFeedData {
  header: Heading
  search: string
  category?: Category
  sort?: keyof typeof SORT_OPTIONS
  page: number
  pageCount: number
  total: number
  articles: ArticleView[]
  updates: LiveUpdate[]
  breaking: BreakingNews | null
}

export async function loadLiveFeed(site: SiteContext, query: URLSearchParams): Promise<LiveFeedData> {
  const { content } = site
  const category = findOption(CATEGORIES, query.get('category'))
  const sort = findOption(SORT_OPTIONS, query.get('sort'))
  const search = (query.get('search') ?? '').trim().slice(0, MAX_SEARCH_LENGTH)
  const filter = { category, keywords: search, includesExternal: true }
  const total = countArticles(content, filter)
  const pageCount = getPageCount(total, ARTICLES_PER_PAGE)
  const page = Math.min(pageCount, parsePageNumber(query.get('page')))
  const slice = { limit: ARTICLES_PER_PAGE, offset: (page - 1) * ARTICLES_PER_PAGE }
  return {
    header: getSingleton(content, 'liveFeedPage').header,
    search,
    category,
    sort,
    page,
    pageCount,
    total,
    articles: sort
      ? listFlaggedFirst(content, sort === 'trending' ? 'featured' : sort, filter, slice)
      : listArticles(content, filter, slice),
    updates: await listLiveUpdates(site, LIVE_UPDATE_COUNT),
    breaking: findBreakingNews(site),
  }
}
