import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { detectFileKind } from '#core/imports/sources/file-kind'
import { parseSourceFile } from '#core/imports/sources/parse-source-file'
import { parseFeedDate } from '#core/lib/dates'
import { MAX_FEED_ITEM_COUNT } from './parse-feed'
import { buildRssFeed, hasRealData, REAL_DATA_DIRECTORY } from './testing/feeds'

const now = '2027-01-01T00:00:00.000Z'
const parseFile = (file, download?) =>
  parseSourceFile({ kind: 'feed', bytes: Buffer.from(file), now, download })
const parseItem = async (fields, download?) =>
  (await parseFile(buildRssFeed([{ title: 'T', ...fields }]), download)).feed.items[0]

describe.skipIf(!hasRealData)('real feeds', () => {
  test.each([
    ['the-hacker-news.xml', 50, 'news'],
    ['bleepingcomputer.xml', 12, 'news'],
    ['cisa-cybersecurity-advisories.xml', 10, 'news'],
    ['securityweek.xml', 10, 'news'],
    ['microsoft-security-blog.xml', 10, 'news'],
    ['crowdstrike-blog.xml', 10, 'news'],
    ['rustsec-advisories.atom', 10, 'news'],
    ['jvn-ipedia.rdf', 2, 'news'],
    ['podcast-security-now.xml', 10, 'podcast'],
    ['podcast-absolute-appsec.xml', 328, 'podcast'],
    ['podcast-podnews-daily.xml', 3, 'podcast'],
    ['podcast-the-habitat.xml', 10, 'podcast'],
    ['slashdot-iso-8859-1.rdf', 15, 'news'],
    ['jornal-de-noticias-iso-8859-1.xml', 40, 'news'],
    ['windows-1251.xml', 10, 'news'],
    ['heise.atom', 15, 'news'],
    ['daring-fireball.json', 48, 'news'],
  ])('%s has %i items', async (name, count, kind) => {
    const bytes = readFileSync(`${REAL_DATA_DIRECTORY}/feeds/${name}`)
    expect(detectFileKind(bytes.subarray(0, 65_536))).toBe('feed')
    const { feed, skipped } = await parseFile(bytes)
    expect([feed.items.length, feed.kind, skipped]).toEqual([count, kind, []])
    for (const { title, excerpt, url, date } of feed.items) {
      expect(title + excerpt).not.toMatch(/\uFFFD|Ã[\u0080-¿]|&(amp|#\d+|nbsp);|<\/\w+>/)
      expect(url).not.toMatch(/utm_|wt_mc/)
      expect(date).toMatch(/^20\d\d-/)
    }
  })

  test('a WordPress export is left to its own importer', () => {
    expect(
      detectFileKind(
        readFileSync(`${REAL_DATA_DIRECTORY}/imports/wordpress/theme-unit-test.wxr.xml`).subarray(0, 65_536),
      ),
    ).toBeUndefined()
  })
})

describe('dates', () => {
  test.each([
    ['Thu, 12 Jun 2025 10:29:54 EDT', '2025-06-12T14:29:54'],
    ['Web, 02 Jul 2025 11:00:00 -0700', '2025-07-02T18:00:00'],
    ['Jul 23, 2025 00:00:00-0500', '2025-07-23T05:00:00'],
    ['Sun, 19 May 2024 13:29:00 +0530', '2024-05-19T07:59:00'],
    ['Mon, 7 Jul 25 10:00 CEST', '2025-07-07T08:00:00'],
    ['Mon, 07 Jul 2025 10:00:00 GMT+2', '2025-07-07T08:00:00'],
    ['2023-11-02T11:57+09:00', '2023-11-02T02:57:00'],
    ['2025-03-01 09:30:00', '2025-03-01T09:30:00'],
    ['September 3rd, 2025 12:05 am', '2025-09-03T00:05:00'],
    ['2025-03-01', '2025-03-01T00:00:00'],
  ])('%s', (input, expected) => expect(parseFeedDate(input)).toBe(`${expected}.000Z`))

  test.each([
    '',
    'Episode 12',
    'yesterday',
    '31 Feb 2025',
    '01/02/2025',
    '0001-01-01T00:00:00Z',
    'Thu, 01 Jan 1970 00:00:00 GMT',
  ])('"%s" is not a date', (input) => expect(parseFeedDate(input)).toBeUndefined())

  test('any timestamp round-trips through the RFC 822 and ISO formats', () => {
    const seconds = fc.integer({ min: 4e7, max: 4e9 })
    const property = fc.property(seconds, (second) => {
      const date = new Date(second * 1000)
      expect([parseFeedDate(date.toUTCString()), parseFeedDate(date.toISOString())]).toEqual([
        date.toISOString(),
        date.toISOString(),
      ])
    })
    fc.assert(property, { seed: 6 })
  })
})

test.each([
  ['&lt;b&gt;Big&lt;/b&gt; news', 'Big news'],
  ['<![CDATA[Q&amp;A: it&#8217;s <em>over</em><script>alert(1)</script>]]>', 'Q&A: it’s over'],
  ['Why the &lt;script&gt; tag and Vec&lt;T&gt; matter', 'Why the <script> tag and Vec<T> matter'],
  ['AT&T says 1 &lt; 2', 'AT&T says 1 < 2'],
  ['  Two\n  lines ', 'Two lines'],
])('the title %s is text', async (title, text) => expect((await parseItem({ title })).title).toBe(text))

test('an excerpt is truncated, and has spaces between block elements', async () => {
  expect(
    (await parseItem({ description: '<![CDATA[<p>One</p><p>two<br>three</p><style>p{}</style>]]>' })).excerpt,
  ).toBe('One two three')
  expect((await parseItem({ description: 'word '.repeat(500) })).excerpt.length).toBeLessThanOrEqual(281)
})

test.each([
  ['/a?id=1&amp;utm_source=x&amp;q=a%20b#top', 'https://news.example/a?id=1&q=a%20b#top'],
  ['story/1?fbclid=9', 'https://news.example/feeds/story/1'],
  ['//other.example/b', 'https://other.example/b'],
  ['javascript:alert(1)', 'https://news.example/'],
])('the link %s', async (link, url) => {
  expect((await parseItem({ link }, { url: 'https://news.example/feeds/all.xml' })).url).toBe(url)
})

test('a file is decoded as it declares, else as its server does, else as detected', async () => {
  const feed = buildRssFeed([{ title: 'Café' }])
  const declaredFile = Buffer.from(feed.replace('"1.0"', '"1.0" encoding="ISO-8859-1"'), 'latin1')
  const files = await Promise.all([
    parseFile(Buffer.from(feed, 'latin1')),
    parseFile(Buffer.from(feed, 'latin1'), { url: 'https://news.example/' }),
    parseFile(declaredFile, { url: 'https://news.example/', charset: 'utf-8' }),
    parseFile(Buffer.from(feed, 'latin1'), { url: 'https://news.example/', charset: 'iso-8859-1' }),
    parseFile(Buffer.from(`\uFEFF${feed}`, 'utf16le')),
    parseFile(gzipSync(`\uFEFF${feed}`)),
  ])
  expect(files.map(({ feed }) => feed.items[0].title)).toEqual(Array(6).fill('Café'))
})

test('items that share a guid or a link are all retained, and a duplicate is reported', async () => {
  const firstItem = { title: 'One', link: '/1', guid: 'same' }
  const { feed, skipped } = await parseFile(
    buildRssFeed([
      firstItem,
      { title: 'Two', link: '/2', guid: 'same' },
      { title: 'Three', guid: 'same' },
      { title: 'Four', guid: 'same' },
      { ...firstItem, link: '/1?utm_source=x', guid: 'other' },
    ]),
  )
  expect(feed.items.map(({ title }) => title)).toEqual(['One', 'Two', 'Three', 'Four'])
  expect(skipped).toEqual([{ item: 'item 5', reason: 'It repeats “One”.' }])
})

test('above MAX_FEED_ITEM_COUNT, the newest items are retained and the rest are reported', async () => {
  const items = Array.from({ length: MAX_FEED_ITEM_COUNT + 2 }, (_, n) => ({
    title: `${n}`,
    pubDate: new Date(1e12 + n * 1e6).toUTCString(),
  }))
  const { feed, skipped } = await parseFile(buildRssFeed(items))
  expect([feed.items.length, feed.items[0].title, skipped[0].item]).toEqual([
    MAX_FEED_ITEM_COUNT,
    '2',
    '2 older items',
  ])
})

test.each([
  ['nothing', '', 'empty'],
  ['a page', '<!DOCTYPE html><html></html>', 'web page'],
  ['half a feed', buildRssFeed([{ title: 'One' }, { title: 'Two' }]).slice(0, -30), 'cut off'],
  ['half a JSON feed', '{"version":"https://jsonfeed.org/version/1","items":[{', 'cut off'],
  ['nested XML', buildRssFeed([{ raw: '<a>'.repeat(5_000) + '</a>'.repeat(5_000) }]), 'nested'],
  ['nested JSON', '{"items":'.repeat(5_000), 'nested'],
  ['a small file that unzips past the limit', gzipSync(Buffer.alloc(21 * 2 ** 20)), 'limit of 20 MB'],
])('%s is rejected', (_name, file, expectedMessage) =>
  expect(parseFile(file)).rejects.toThrow(expectedMessage),
)

test('entities that a feed defines for itself are not expanded', async () => {
  const feed = buildRssFeed([{ title: 'A &b; c' }]).replace(
    '<rss',
    '<!DOCTYPE rss [<!ENTITY a "xxxx"><!ENTITY b "&a;&a;">]><rss',
  )
  expect((await parseFile(feed)).feed.items[0].title).toBe('A &b; c')
})
