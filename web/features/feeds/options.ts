/** Excludes the default order, which is newest first. */
export const SORT_OPTIONS = { trending: 'Trending', breaking: 'Breaking' } as const
export const ARTICLES_PER_PAGE = 20
export const LIVE_UPDATE_COUNT = 3
