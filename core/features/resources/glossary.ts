import { getEntryPath, listEntries, listEntriesByIds, type Content } from '#core/catalog/content'
import type { Entry } from '#core/catalog/entry'

export type Term = Omit<Entry<'term'>, 'relatedTerms' | 'updatedAt' | 'slug' | 'sample'> & {
  path: string
  related: { term: string; path: string }[]
}

const collator = new Intl.Collator('en')

export function toTerm(content: Content, entry: Entry<'term'>): Term {
  const { relatedTerms, updatedAt, slug, sample, ...termFields } = entry
  const related = listEntriesByIds(content, 'term', relatedTerms).map((relatedTerm) => ({
    term: relatedTerm.term,
    path: getEntryPath(content, 'term', relatedTerm),
  }))
  return { ...termFields, path: getEntryPath(content, 'term', entry), related }
}

/** Returns the terms in alphabetical order. */
export function listTerms(content: Content): Term[] {
  return content.catalog.memoize('glossary', () =>
    listEntries(content, 'term')
      .map((entry) => toTerm(content, entry))
      .sort((a, b) => collator.compare(a.term, b.term)),
  )
}
