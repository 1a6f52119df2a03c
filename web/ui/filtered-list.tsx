import { Link, useLocation, useSearchParams } from '@remix-run/react'
import type { ReactNode } from 'react'
import {
  filterList,
  findSelectedOption,
  getFacetOptions,
  type ListFilterConfig,
} from '#core/search/list-filter'
import { CardGrid, type CardGridProps } from './card-grid'
import { FilterForm, SearchFilter, SelectFilter } from './filter-form'
import { EmptyState } from './layout'

export interface ListConfig<Item> extends ListFilterConfig<Item> {
  /** Plural and lower case, such as "cheat sheets". */
  noun: string
  formatCount?(visibleCount: number): string
}

function toTitleCase(text: string): string {
  return text.replace(/\b\w/g, (character) => character.toUpperCase())
}

interface Props<Item> extends CardGridProps<Item> {
  list: ListConfig<Item>
}

/**
 * A list with search, filters, a result count and an empty state. The server and the browser both filter by the query
 * parameters.
 */
export function FilteredList<Item extends { id: string }>({
  list,
  items,
  ...gridProps
}: Props<Item>): ReactNode {
  const { pathname } = useLocation()
  const [query] = useSearchParams()
  const visibleItems = filterList(items, list, query)
  const { noun, getSearchTexts, facets, formatCount } = list
  return (
    <div className="space-y-6">
      <FilterForm label={`Filter ${noun}`}>
        {getSearchTexts && <SearchFilter label={`Search ${noun}`} />}
        {facets.map((facet) => (
          <SelectFilter
            key={facet.name}
            name={facet.name}
            label={facet.label}
            allLabel={facet.allLabel}
            options={getFacetOptions(facet, items)}
            value={findSelectedOption(facet, items, query)}
          />
        ))}
      </FilterForm>
      <p role="status" className="text-sm text-muted">
        {formatCount?.(visibleItems.length) ?? `Showing ${visibleItems.length} of ${items.length} ${noun}`}
      </p>
      {visibleItems.length > 0 ? (
        <CardGrid {...gridProps} items={visibleItems} />
      ) : (
        <EmptyState
          title={`No ${toTitleCase(noun)} Found`}
          text={items.length > 0 ? 'Nothing matches all of these filters.' : `There are no ${noun} here yet.`}
        >
          {items.length > 0 && (
            <Link to={pathname} preventScrollReset className="button button-primary">
              Clear Filters
            </Link>
          )}
        </EmptyState>
      )}
    </div>
  )
}
