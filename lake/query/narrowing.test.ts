import { rmSync } from 'node:fs'
import fc from 'fast-check'
import { evaluate } from 'groq-js'
import { afterAll, expect, test } from 'vitest'
import { indexExpressions } from '#lake/store/computed-columns'
import { DocumentReader } from '#lake/store/document-reader'
import { insertDocument, removeDocument } from '#lake/store/document-writer'
import { openStore } from '#lake/store/open-store'
import { createTemporaryDirectory } from '#lake/testing/test-lake'
import { Dataset } from './dataset'
import { QueryEvaluation } from './evaluation'
import { parseQuery } from './parse-query'

const directory = createTemporaryDirectory()
const store = openStore({ directory, publicUrl: 'http://lake.test' })
const INDEXED_EXPRESSIONS = [
  'm',
  'lower(m)',
  'dateTime(at)',
  'dateTime(coalesce(at, m))',
  'author.inner._ref',
]
indexExpressions(store, INDEXED_EXPRESSIONS)
afterAll(() => {
  store.close()
  rmSync(directory, { recursive: true })
})

const pickOne = fc.constantFrom
const toJsonArbitrary = (arbitrary) => arbitrary.map((value) => JSON.stringify(value))
const createShortArray = (arbitrary, maxLength = 3) => fc.array(arbitrary, { maxLength })

/** A template tag whose placeholders are arbitraries. */
const buildGroqArbitrary = (parts, ...placeholders) =>
  fc.tuple(...placeholders).map((values) => String.raw({ raw: parts }, ...values))

const WORDS =
  "zero day Zero-Day evil.com evilcom it's a_b É.é straße STRASSE µ Μ 😀 \uff5e 1.5 .net ro".split(' ')
const id = pickOne(
  'a',
  'b',
  'c',
  'a.b',
  'drafts-a',
  'drafts.a',
  'drafts.b',
  'drafts.d',
  'versions.r.a',
  '_.x',
)
const type = pickOne('post', 'person')
const time = pickOne('2024-01-01T00:00:00.000Z', '2025-01-01T00:00:00.000Z')
const text = fc
  .tuple(createShortArray(pickOne(...WORDS)), pickOne(' ', '\u00a0', '', '.'))
  .map(([words, separator]) => words.join(separator))
const primitive = fc.oneof(text, pickOne(0, 1, -2.5, 1e21, '1', 'true', true, false, null, 'a\0b'))
const value = fc.oneof(
  { weight: 5, arbitrary: primitive },
  pickOne([], {}, ['zero', 1], ['day '.repeat(150)]),
)
const date = fc.oneof(
  time,
  pickOne(
    '2024-01-01T00:00:00Z',
    '2024-01-01T01:00:00+02:00',
    '1969-01-01T00:00:00.5Z',
    '1950-01-01T00:00:00Z',
  ),
)
const reference = fc.record({ _ref: id, inner: fc.record({ _ref: id }) }, { requiredKeys: ['_ref'] })
const block = createShortArray(text).map((texts) => ({
  _type: 'block',
  _key: 'zero',
  style: 'normal',
  padding: '-'.repeat(400),
  children: texts.map((text) => ({ _type: 'span', text })),
}))
const document = fc.record(
  {
    _id: id,
    _type: type,
    _updatedAt: time,
    title: text,
    n: value,
    m: fc.oneof(value, value, date, pickOne(-0, -1, -1e21, 0.5)),
    at: fc.oneof(date, date, pickOne('2024-01-01', 1, null)),
    slug: fc.oneof(fc.record({ current: primitive }), value),
    author: reference,
    image: fc.record({ media: reference }),
    related: createShortArray(reference),
    body: createShortArray(block),
  },
  { requiredKeys: ['_id', '_type', '_updatedAt'] },
)

const field = pickOne(
  '_id',
  '_type',
  '_updatedAt',
  '_originalId',
  'title',
  'n',
  'slug.current',
  'author._ref',
  'author.inner._ref',
)
const constant = toJsonArbitrary(fc.oneof(id, type, time, primitive))
const operator = pickOne('==', '==', '!=', '<', '<=', '>', '>=')
const searchedField = pickOne(
  'title',
  '_id',
  'n',
  'pt::text(body)',
  'body[].children[].text',
  'body[]._key',
  '[title, n]',
  'author->title',
  '_type',
  'body[]._type',
  'body[].style',
  'author._ref',
  'image.media._ref',
  'related[]._ref',
)
const pattern = fc
  .tuple(
    pickOne('', '', '*'),
    fc.oneof(pickOne(...WORDS, 'ze', 'evil', 'a', 'drafts', 'post', 'block', 'normal', 'é'), text),
    pickOne('', '*'),
  )
  .map((parts) => JSON.stringify(parts.join('')))
const path = pickOne('drafts.**', 'drafts.*', 'versions.*.a', '*', '**', 'a', 'a.**')

const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 3, depthSize: 'small' },
    tie('leaf'),
    buildGroqArbitrary`(${tie('condition')} ${pickOne('&&', '||')} ${tie('condition')})`,
    buildGroqArbitrary`!(${tie('condition')})`,
  ),
  leaf: fc.oneof(
    buildGroqArbitrary`${field} ${operator} ${constant}`,
    buildGroqArbitrary`${constant} ${operator} ${field}`,
    buildGroqArbitrary`${pickOne(...INDEXED_EXPRESSIONS)} ${operator} ${fc.oneof(constant, buildGroqArbitrary`dateTime(${toJsonArbitrary(date)})`)}`,
    buildGroqArbitrary`${pickOne(...INDEXED_EXPRESSIONS)} in ${toJsonArbitrary(createShortArray(primitive, 6))}`,
    buildGroqArbitrary`defined(${pickOne(...INDEXED_EXPRESSIONS)})`,
    buildGroqArbitrary`_type == ${toJsonArbitrary(type)}`,
    buildGroqArbitrary`${field} in ${toJsonArbitrary(createShortArray(fc.oneof(id, type, primitive), 6))}`,
    buildGroqArbitrary`_id in path(${toJsonArbitrary(path)})`,
    { weight: 3, arbitrary: buildGroqArbitrary`${searchedField} match ${pattern}` },
    fc
      .tuple(createShortArray(searchedField, 4), pattern)
      .map(
        ([otherFields, word]) =>
          `(${['title', ...otherFields].map((text) => `${text} match ${word}`).join(' || ')})`,
      ),
    buildGroqArbitrary`sanity::versionOf(${toJsonArbitrary(id)})`,
    buildGroqArbitrary`references(${toJsonArbitrary(fc.oneof(id, createShortArray(id)))})`,
    buildGroqArbitrary`defined(${field})`,
    pickOne('n', 'true', 'null', '_id in *[_type == "post"].author._ref', 'count(*[references(^._id)]) > 0'),
  ),
}))

const sortKey = fc.oneof(field, pickOne('lower(title)', 'author->n'), pickOne(...INDEXED_EXPRESSIONS))
const direction = pickOne('', ' asc', ' desc')
const order = fc.oneof(
  pickOne(''),
  buildGroqArbitrary` | order(${sortKey}${direction})`,
  buildGroqArbitrary` | order(${sortKey}${direction}, ${sortKey}${direction})`,
  buildGroqArbitrary`{_id, "o": [${sortKey}], ...select(n == 1 => {"${pickOne('w', 'o')}": [title]})} | order(o[0]${direction})`,
  buildGroqArbitrary`{_id, "o": [${pickOne('at', 'm', 'n')}]} | order(${pickOne('lower', 'dateTime')}(o[0])${direction})`,
  buildGroqArbitrary`{_id, "title": n, ${pickOne('...', 'n')}} | order(title${direction})`,
)
const slice = pickOne(
  '',
  '',
  '[0]',
  '[1]',
  '[-1]',
  '[0...2]',
  '[1..3]',
  '[2...1]',
  '[1...-1]',
  '[1...5][1..1]',
  '[n != 1]',
)
const projection = pickOne(
  '',
  '._id',
  '{_id, "by": author->{_id, title}}',
  '{"from": *[references(^._id)]._id}',
  '{"same": count(*[_type == ^._type && _id != ^._id])}',
  '{"r": related[]{"to": *[_id == ^._ref || _id == ^.^._id]{_id, "up": ^.^._id}}}',
  '{"r": related[count(*[_id == ^._ref && _type == ^.^._type]) > 0]}',
  '{"all": *{"pair": [^._id, _id]}[0...2]}',
)
const selection = buildGroqArbitrary`*[${condition}]${order}${slice}`
const query = fc.oneof(
  { weight: 4, arbitrary: buildGroqArbitrary`${selection}${projection}` },
  buildGroqArbitrary`count(${selection})`,
)

/** A naive reference implementation of the perspectives. */
function applyPerspective(documents, perspective) {
  const published = documents.filter(({ _id }) => !/^(drafts|versions|_)\./.test(_id))
  const drafts = documents.filter(({ _id }) => _id.startsWith('drafts.'))
  const overlay = [...published, ...drafts].map((document) => ({
    ...document,
    _id: document._id.replace('drafts.', ''),
    _originalId: document._id,
  }))
  const documentsByPerspective = {
    raw: documents,
    published,
    drafts: [...new Map(overlay.map((document) => [document._id, document])).values()],
  }
  return documentsByPerspective[perspective].toSorted((a, b) => (a._id < b._id ? -1 : 1))
}

test('narrowing in SQL never changes a query result', async () => {
  const dataset = fc.uniqueArray(document, { selector: ({ _id }) => _id, minLength: 5 })
  const cases = fc.array(fc.tuple(query, pickOne('raw', 'published', 'drafts'), pickOne(0, 2, 1000)), {
    minLength: 40,
    maxLength: 40,
  })
  let nonEmptyResultCount = 0

  const property = fc.asyncProperty(dataset, cases, async (generated, queries) => {
    const documents = JSON.parse(JSON.stringify(generated))
    store.write(() => {
      for (const id of store.listValues('SELECT id FROM documents')) removeDocument(store, id)
      for (const document of documents) insertDocument(store, document)
    })
    for (const [query, perspective, maxLookupRowCount] of queries) {
      const expected = await (
        await evaluate(parseQuery(query), { dataset: applyPerspective(documents, perspective) })
      ).get()
      // A small `maxLookupRowCount` selects the query plan of a large dataset.
      const perspectiveDataset = new Dataset(new DocumentReader(store), perspective, { maxLookupRowCount })
      const actualJson = store.read(() =>
        JSON.stringify(new QueryEvaluation(perspectiveDataset, 'me').evaluate(parseQuery(query))),
      )
      expect(JSON.parse(actualJson), `${perspective}: ${query}`).toEqual(JSON.parse(JSON.stringify(expected)))
      if (expected?.length > 0) nonEmptyResultCount++
    }
  })

  await fc.assert(property, {
    seed: 2024,
    numRuns: Number(process.env.LAKE_PROPERTY_RUNS ?? 60),
    endOnFailure: true,
  })
  expect(nonEmptyResultCount).toBeGreaterThan(300)
})
