import { MAX_SEARCH_RESULT_COUNT } from '#core/search/search-terms'
import { formatCount } from '#schemas/format-number'

/** Returns text such as "12 articles found". Adds "or more" if a search reached its result limit. */
export function formatResultCount(total: number, search: string): string {
  return `${formatCount(total, 'article')}${search && total === MAX_SEARCH_RESULT_COUNT ? ' or more' : ''} found`
}
