import { gzipSync } from 'node:zlib'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { FakeServer } from '#core/features/feeds/testing/fake-server'
import { buildEpssFile, buildKevEntry, buildKevFile, buildRssFeed } from '#core/features/feeds/testing/feeds'
import { isAllowedHost } from '#core/features/sources/download'
import { isFetchDue } from '#core/features/sources/sources'
import { readSourceStates } from '#core/features/sources/states'
import { buildCveReport } from '#core/features/threats/cves'
import { HOUR, MINUTE } from '#core/lib/time'
import { openDatabase } from '#core/migrations/open-database'
import { fetchSource, fetchSources } from './fetch-source'
import { parseSourceFile } from './parse-source-file'

let publisher, otherServer, db, fetcher
beforeEach(async () => {
  ;[publisher, otherServer, db] = await Promise.all([
    FakeServer.start(),
    FakeServer.start(),
    openDatabase(':memory:'),
  ])
  const fetchOptions = { userAgent: 'CyberSafe/test', allowedHosts: [publisher.host], timeoutMs: 5_000 }
  fetcher = { db, fetchOptions, parseFile: async (file) => parseSourceFile(file) }
})
afterEach(async () => {
  publisher.close()
  otherServer.close()
  await db.destroy()
})

const buildSource = (kind, ...urls) => ({ id: kind, kind, title: kind, urls, enabled: true })
const FEED = buildRssFeed([{ title: 'One', link: '/1' }])
const createRedirectHandler = (location) => (_request, response) =>
  response.writeHead(302, { location }).end()

test('sends its user agent, and uses a conditional request to refetch', async () => {
  const feed = buildSource('feed', publisher.addRoute('/feed', FEED))
  expect((await fetchSource(fetcher, feed)).result).toBe('updated')
  expect(await fetchSource(fetcher, feed)).toMatchObject({ result: 'unchanged', detail: '1 entry' })
  expect(publisher.requests[0].headers['user-agent']).toBe('CyberSafe/test')

  const state = (await readSourceStates(db)).get('feed')
  const isDueAfter = (delayMs, candidate = feed) =>
    isFetchDue(candidate, state, new Date(Date.now() + delayMs))
  expect([
    isDueAfter(MINUTE),
    isDueAfter(HOUR),
    isDueAfter(-HOUR),
    isDueAfter(0, { ...feed, urls: ['https://moved.example'] }),
    isDueAfter(HOUR, { ...feed, enabled: false }),
  ]).toEqual([false, true, true, true, false])
})

const VALID_KEV_FILE = buildKevFile(['CVE-2026-1001', 'CVE-2026-1002'].map((id) => buildKevEntry(id)))
test.each([
  ['403', (_request, response) => response.writeHead(403).end(), 'answered 403 Forbidden'],
  ['HTML', '<html><body>Checking your browser</body></html>', 'web page'],
  ['half a file', VALID_KEV_FILE.slice(0, 200), 'cut off'],
  [
    'a broken connection',
    (_request, response) => response.writeHead(200).write('{', () => response.destroy()),
    'connection closed',
  ],
  ['nothing', '', 'empty'],
  ['no entries', buildKevFile([]), 'no rows'],
  ['far fewer entries', buildKevFile([buildKevEntry('CVE-2026-1002')]), 'where it had 2'],
  ['a loop', createRedirectHandler('/kev'), 'more than 5 times'],
  ['a redirect to a file', createRedirectHandler('file:///nowhere'), 'not a web address'],
  [
    'too much',
    (_request, response) => response.writeHead(200).end(Buffer.alloc(21 * 2 ** 20)),
    'limit of 20 MB',
  ],
])(
  'after %s, the last valid data is retained and other sources are fetched',
  async (_name, resource, expectedMessage) => {
    const kev = buildSource('kev', publisher.addRoute('/kev', VALID_KEV_FILE))
    await fetchSource(fetcher, kev)
    publisher.addRoute('/kev', resource)
    const outcomes = await fetchSources(fetcher, [
      kev,
      buildSource('feed', publisher.addRoute('/feed', FEED)),
    ])
    expect(outcomes.map(({ result }) => result)).toEqual(['failed', 'updated'])
    expect((await readSourceStates(db)).get('kev')).toMatchObject({
      count: 2,
      error: expect.stringContaining(expectedMessage),
    })
    expect((await buildCveReport({ db }, ['CVE-2026-1001'])).statuses[0].exploited).toBe('listed')
  },
)

test('a response that never ends times out', async () => {
  fetcher.fetchOptions.timeoutMs = 100
  const url = publisher.addRoute('/slow', (_request, response) => response.write('<rss>'))
  expect((await fetchSource(fetcher, buildSource('feed', url))).detail).toContain('took more than')
})

test('the fallback URL is used only when the first fails', async () => {
  const kev = buildSource(
    'kev',
    publisher.addRoute('/kev', '<html>'),
    publisher.addRoute('/copy', VALID_KEV_FILE),
  )
  expect((await fetchSource(fetcher, kev)).result).toBe('updated')
  publisher.addRoute('/kev', VALID_KEV_FILE)
  await fetchSource(fetcher, kev)
  expect(publisher.requests.map(({ url }) => url)).toEqual(['/kev', '/copy', '/kev'])
})

test('loopback is rejected unless it is in allowedHosts, also by hostname and after a redirect', async () => {
  const unlistedUrl = otherServer.addRoute('/feed', FEED)
  for (const url of [
    unlistedUrl,
    unlistedUrl.replace('127.0.0.1', 'localhost'),
    publisher.addRoute('/go', createRedirectHandler(unlistedUrl)),
  ])
    expect((await fetchSource(fetcher, buildSource('feed', url))).detail).toContain('SOURCES_ALLOW_HOSTS')
  expect(otherServer.requests).toEqual([])
  fetcher.fetchOptions.allowedHosts = ['127.0.0.1']
  expect((await fetchSource(fetcher, buildSource('feed', `http://${publisher.host}/go`))).result).toBe(
    'updated',
  )
})

test('a listed host allows no other', () => {
  const isAllowed = (url) => isAllowedHost(new URL(url), ['feeds.internal', '::1', 'box:8080'])
  expect(['http://FEEDS.internal:81/', 'http://[::1]/', 'http://box:8080/'].map(isAllowed)).toEqual([
    true,
    true,
    true,
  ])
  expect(
    ['http://feeds.internal.example/', 'http://feeds.internal@other/', 'http://box/'].map(isAllowed),
  ).toEqual([false, false, false])
})

test('new scores replace old ones, and one previous revision is retained for in-flight requests', async () => {
  for (const score of [0.1, 0.2, 0.3]) {
    const file = gzipSync(buildEpssFile([`CVE-2026-1001,${score},0.5`, 'CVE-2026-11001,0.9,0.9']))
    await fetchSource(fetcher, buildSource('epss', publisher.addRoute('/epss.gz', file)))
  }
  const { statuses } = await buildCveReport({ db }, ['CVE-2026-1001', 'CVE-2026-1002'])
  expect(statuses.map(({ epss }) => epss?.score)).toEqual([0.3, undefined])
  expect(await db.selectFrom('sourceParts').select('revision').distinct().execute()).toHaveLength(2)
})
