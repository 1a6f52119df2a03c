import type { ReactNode } from 'react'
import type { Term } from '#core/features/resources/glossary'
import { filterList, getFacetOptions } from '#core/search/list-filter'
import { foldText } from '#core/search/search-terms'
import { formatCount } from '#schemas/format-number'
import type { Heading } from '#schemas/objects/page-copy'
import { FilteredList, type ListConfig } from '#web/ui/filtered-list'
import { Page } from '#web/ui/layout'
import { LinkCardSection } from '#web/ui/link-cards'
import { PageLink } from '#web/ui/links'
import { CATEGORY_FACET, RESOURCES_BACK_LINK } from './list-parts'
import { formatTermName, TermBadges, TermDetails } from './term-parts'

export interface GlossaryData {
  header: Heading
  quickReference: Heading
  terms: Term[]
}

const TERM_LIST_CONFIG: ListConfig<Term> = {
  noun: 'terms',
  getSearchTexts: ({ term, acronym, definition, related }) => [
    term,
    acronym,
    definition,
    ...related.map((relatedTerm) => relatedTerm.term),
  ],
  facets: [
    CATEGORY_FACET,
    {
      name: 'letter',
      label: 'First letter',
      allLabel: 'All',
      getValue: ({ term }) => [...foldText(term)][0]?.toUpperCase() ?? '',
    },
  ],
}

function TermCard({ term }: { term: Term }): ReactNode {
  return (
    <article className="card space-y-3">
      <div className="flex flex-wrap gap-2">
        <TermBadges term={term} />
      </div>
      <h2 className="headline text-subheading">
        <PageLink href={term.path} className="hover:underline">
          {formatTermName(term)}
        </PageLink>
      </h2>
      <p>{term.definition}</p>
      <TermDetails term={term} />
    </article>
  )
}

export function GlossaryPage({ header, quickReference, terms }: GlossaryData): ReactNode {
  const categories = Object.keys(getFacetOptions(CATEGORY_FACET, terms)).map((category) => {
    const query = new URLSearchParams({ category })
    const text = formatCount(filterList(terms, TERM_LIST_CONFIG, query).length, 'term')
    return { key: category, title: category, text, href: `/resources/glossary?${query}` }
  })
  return (
    <Page {...header} back={RESOURCES_BACK_LINK}>
      <FilteredList list={TERM_LIST_CONFIG} items={terms} renderCard={(term) => <TermCard term={term} />} />
      <LinkCardSection heading={quickReference} linkCards={categories} />
    </Page>
  )
}
