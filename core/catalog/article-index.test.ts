import fc from 'fast-check'
import { expect, test } from 'vitest'
import { searchArticles } from '#core/features/articles/articles'
import { createTestContent, withSystemFields } from '#core/testing/catalog'
import { buildArticle, buildParagraph, getIsoTimeInDays } from '../../e2e/support/documents'

const searchIds = (content, query, filter = {}, slice = { limit: 50 }) =>
  searchArticles(content, query, filter, slice).items.map(({ id }) => id)
const buildArticleWithBody = (id, text) =>
  buildArticle(id, { title: 'Untitled', body: [buildParagraph(text)] })

test('a match in the title comes first, then in the excerpt, then in the body', () => {
  const content = createTestContent([
    buildArticle('title', { title: 'Botnet falls', publishedAt: getIsoTimeInDays(-3) }),
    buildArticle('excerpt', { excerpt: 'A botnet fell.', publishedAt: getIsoTimeInDays(-2) }),
    buildArticle('body', {
      body: [buildParagraph('botnet botnet botnet')],
      publishedAt: getIsoTimeInDays(-1),
    }),
    buildArticle('future', { title: 'Botnet', publishedAt: getIsoTimeInDays(1) }),
  ])
  expect(searchIds(content, 'botnet')).toEqual(['title', 'excerpt', 'body'])
  expect(searchIds(content, 'botnet', {}, { limit: 1, offset: 1 })).toEqual(['excerpt'])
})

test.each([
  ['ransom', 'A ransomware gang', true],
  ['passwords', 'One password', true],
  ['cafe', 'Café Zürich', true],
  ['ZÜRICH', 'Zurich', true],
  ['strasse lodz', 'Straße in Łódź', true],
  ['ασφαλεια', 'Ασφάλεια', true],
  ['攻撃', 'サイバー攻撃の対策', true],
  ['dont', 'Don’t panic', true],
  ['cve-2024-3094', 'See CVE‑2024‑3094.', true],
  ['CVE-2024-3094', 'CVE-2024-30941, or CVE-2024-1111 and 3094', false],
  ['CVE-2024', 'CVE-2024-3094', true],
  ['evil', 'at www.evil.com', true],
  ['evil.com', 'at www.evil.com', true],
  ['evil.com', 'com and evil', false],
  ['node.js', 'Node.js 20', true],
  ['cats OR dogs', 'cats', false],
  ['tags:categorynews', 'anything', false],
])('searching %j in %j finds it: %s', (query, text, isFound) => {
  expect(searchIds(createTestContent([buildArticleWithBody('a', text)]), query)).toEqual(isFound ? ['a'] : [])
})

test('punctuation is never parsed as FTS5 syntax', () => {
  const content = createTestContent([buildArticleWithBody('a', 'firewall')])
  const punctuation = fc.string({ unit: fc.constantFrom(...'"*():^-+{}\'\\%_.\0 ') })
  fc.assert(
    fc.property(punctuation, punctuation, fc.string({ unit: 'binary' }), (prefix, suffix, arbitraryQuery) => {
      expect(searchIds(content, `${prefix}firewall${suffix}`)).toEqual(['a'])
      expect(searchIds(content, arbitraryQuery).length).toBeLessThan(2)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('after any edits, the pages of a list or search contain each published article once, newest first', () => {
  const content = createTestContent([], new Date(5))
  const editArbitrary = fc.record({
    id: fc.constantFrom(...'abcdefgh'),
    time: fc.integer({ min: -3, max: 8 }),
    category: fc.constantFrom('news', 'policy'),
    remove: fc.boolean(),
  })
  const expected = new Map()
  fc.assert(
    fc.property(
      editArbitrary,
      fc.constantFrom('', 'text'),
      ({ id, time, category, remove: isRemoved }, query) => {
        const document = withSystemFields(
          buildArticle(id, { category, publishedAt: new Date(time).toISOString() }),
        )
        content.catalog.applyChange(isRemoved ? { removedIds: [id] } : { documents: [document] })
        expected.set(id, !isRemoved && time <= 5 && category === 'news')

        const pages = [0, 3, 6].map((offset) =>
          searchArticles(content, query, { category: 'news' }, { limit: 3, offset }),
        )
        const listedArticles = pages.flatMap(({ items }) => items)
        expect(listedArticles.map((articleFields) => articleFields.id).sort()).toEqual(
          [...expected.keys()].filter((key) => expected.get(key)).sort(),
        )
        expect(pages[0].total).toBe(listedArticles.length)
        const dates = listedArticles.map(({ publishedAt }) => publishedAt)
        expect(dates).toEqual(dates.toSorted().reverse())
      },
    ),
    { seed: 2, numRuns: 300 },
  )
})

test('totals and large offsets agree with an array filter, across years and around the current time', () => {
  const DAY = 86_400_000
  const facets = {
    category: fc.constantFrom('news', 'policy'),
    featured: fc.boolean(),
    breaking: fc.boolean(),
  }
  const articleFields = fc.record({ ...facets, day: fc.integer({ min: -200, max: 200 }) })
  const samples = fc.sample(articleFields, { seed: 3, numRuns: 300 })
  const documents = samples.map(({ day, ...fields }, index) =>
    buildArticle(`a${index}`, { ...fields, publishedAt: new Date(day * DAY + index).toISOString() }),
  )
  const content = createTestContent(documents)
  content.catalog.applyChange({ removedIds: documents.splice(0, 50).map(({ _id }) => _id) })
  documents.sort((a, b) => b.publishedAt.localeCompare(a.publishedAt))

  const filters = fc.record(facets, { requiredKeys: [] })
  fc.assert(
    fc.property(filters, fc.integer({ min: -220, max: 220 }), fc.nat(120), (filter, day, offset) => {
      const now = new Date(day * DAY)
      const expected = documents
        .filter((document) => document.publishedAt <= now.toISOString())
        .filter((document) => Object.entries(filter).every(([name, value]) => document[name] === value))
        .map(({ _id }) => _id)
      const { items, total } = searchArticles({ ...content, now }, '', filter, { limit: 7, offset })
      expect([items.map(({ id }) => id), total]).toEqual([
        expected.slice(offset, offset + 7),
        expected.length,
      ])
    }),
    { seed: 4, numRuns: 400 },
  )
})

test('a prefix matches every word that starts with it, however many there are', () => {
  const suffixes = Array.from({ length: 70 }, (_, index) => index.toString(36))
  const content = createTestContent(
    suffixes.map((suffix) =>
      buildArticleWithBody(`a${suffix}`, `many${suffix} ${suffix < '3' ? `fewer${suffix}` : ''}`),
    ),
  )
  const countMatches = (query) => searchArticles(content, query, {}, { limit: 1 }).total
  expect([countMatches('many'), countMatches('fewer'), countMatches('_categorynews')]).toEqual([
    70,
    suffixes.filter((suffix) => suffix < '3').length,
    0,
  ])
})

test('a search returns at most its best 10,000 matches', () => {
  const content = createTestContent([
    buildArticle('best', { title: 'Botnet', publishedAt: getIsoTimeInDays(-9) }),
  ])
  const template = content.catalog.articles.findSummary('best')
  const buildSummary = (index) => ({
    ...template,
    id: `o${index}`,
    title: 'Other',
    excerpt: 'botnet',
    publishedAt: getIsoTimeInDays(-index / 1e4),
  })
  content.catalog.applyChange({
    externalItems: Array.from({ length: 10_010 }, (_, index) => ({
      summary: buildSummary(index + 1),
      version: '',
    })),
  })
  const searchFromOffset = (offset) => searchArticles(content, 'botnet', {}, { limit: 5, offset })
  expect([
    searchFromOffset(0).total,
    searchFromOffset(0).items[0].id,
    searchFromOffset(9_998).items.length,
    searchFromOffset(10_000).items,
  ]).toEqual([10_000, 'best', 2, []])
})
