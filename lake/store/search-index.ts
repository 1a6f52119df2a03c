import { findAssetPath } from '#lake/assets/asset-names'
import { getPublishedId } from '#lake/ids'
import { isRecord, LONE_SURROGATE_PATTERN } from '#lake/json'
import type { LakeDocument } from '#lake/types'
import type { Store } from './store'

// The index only selects candidates for GROQ's `match`: false positives are allowed, false negatives are not.

/** An asset's `url` is computed on read, so assets are candidates for every search. */
const MATCH_ALL_TOKEN = '\ue000'
const RICH_TEXT_FIELDS = ['style', 'marks', 'listItem']
const MAX_TERM_COUNT = 16
const WORD_SEPARATORS = /[\s!"#$%&()+,\-/:;<>?@[\\\]^{|}]+/
const INDEX_SEPARATORS = /[^a-z\d\u0080-\uffff]+/i

/** The parent of a top-level field. */
export const DOCUMENT_ROOT = Symbol('document')

/**
 * Keys and revisions are random, and would only enlarge the index. Portable Text's structural fields would make every
 * article a candidate for "block" and "normal". The Studio searches only the references in a field named `media`.
 */
export function isIndexedField(name: string, parent: string | typeof DOCUMENT_ROOT | undefined): boolean {
  if (name === '_id' || name === '_type') return parent === DOCUMENT_ROOT
  if (name === '_ref') return parent === 'media'
  return !name.startsWith('_') && !RICH_TEXT_FIELDS.includes(name)
}

/** groq-js removes dots inside words and compares in upper case. SQLite case-folds ASCII itself. */
function normalizeText(text: string): string {
  const dotless = text.replaceAll('.', '')
  return /[\u0080-\uffff]/.test(dotless) ? dotless.replace(/[^\S ]/g, ' ').toUpperCase() : dotless
}

/** pt::text() concatenates a block's spans, which can form words that no single span contains. */
function joinSpanText(children: unknown[]): string {
  return children
    .map((child) =>
      isRecord(child) && child._type === 'span' && typeof child.text === 'string' ? child.text : '',
    )
    .join('')
}

function extractIndexedText(document: LakeDocument): string {
  const texts = new Set([getPublishedId(document._id)])
  if (findAssetPath(document)) texts.add(MATCH_ALL_TOKEN)

  function visitValue(value: unknown, field: string | typeof DOCUMENT_ROOT): void {
    if (typeof value === 'string') texts.add(value)
    else if (Array.isArray(value)) for (const item of value) visitValue(item, field)
    else if (isRecord(value)) {
      if (Array.isArray(value.children)) texts.add(joinSpanText(value.children))
      for (const name in value) if (isIndexedField(name, field)) visitValue(value[name], name)
    }
  }

  visitValue(document, DOCUMENT_ROOT)
  return normalizeText([...texts].join(' '))
}

export function indexDocumentText(store: Store, key: number, document: LakeDocument): void {
  store.run('INSERT INTO words (rowid, text) VALUES (?, ?)', key, extractIndexedText(document))
}

function toIndexTerms(word: string): string[] {
  const [literal = ''] = word.split('*')
  // groq-js treats a remaining dot in a pattern as a wildcard, and truncates a very long word.
  if (literal.includes('.') || literal.length > 200 || LONE_SURROGATE_PATTERN.test(literal)) return []
  const tokens = normalizeText(literal).split(INDEX_SEPARATORS)
  const isPrefix = (index: number): boolean => literal !== word && index === tokens.length - 1
  return tokens.flatMap((token, index) => (token ? [`"${token}"${isPrefix(index) ? '*' : ''}`] : []))
}

/** Returns the FTS5 query for documents that may match all `patterns`, or undefined if the index cannot narrow them. */
export function buildCandidateQuery(patterns: string[]): string | undefined {
  const terms = patterns
    .flatMap((pattern) => pattern.replace(/\b\.+|\.+\b/g, '').split(WORD_SEPARATORS))
    .flatMap(toIndexTerms)
    .slice(0, MAX_TERM_COUNT)
  return terms.length > 0 ? `(${terms.join(' AND ')}) OR "${MATCH_ALL_TOKEN}"` : undefined
}
