import { expect, test } from 'vitest'
import { CachePolicyTable } from './cached-routes'

const UNCACHED = { cache: 'none' }
const CACHED = { cache: 'short', queryParameters: [] }

function createTable(handles: Record<string, unknown>) {
  const routes = Object.entries(handles).map(([path, handle]) => [
    `routes/${path}`,
    { id: `routes/${path}`, parentId: 'root', path, index: !path, module: { handle } },
  ])
  return new CachePolicyTable({ root: { id: 'root', path: '', module: {} }, ...Object.fromEntries(routes) })
}

const table = createTable({
  '*': UNCACHED,
  '': CACHED,
  news: { cache: 'short', queryParameters: ['search', 'page'] },
  'feed.xml': CACHED,
  setup: UNCACHED,
  'article/:id': { cache: 'long', queryParameters: [] },
  'article/mine': UNCACHED,
  'sheets/:id/:section': CACHED,
  'sheets/:id/download.pdf': UNCACHED,
  'board/:period?': CACHED,
})

test.each([
  ['/?fbclid=1', '/'],
  ['/news?utm_source=x&page=2&search=a+b', '/news?search=a+b&page=2'],
  ['/article/a?_data=root&fbclid=1', '/article/a?_data=root'],
  ['/news?search=', '/news'],
  ['/feed.xml', '/feed.xml'],
  ['/board', '/board'],
  ['/board/week', '/board/week'],
  ['/sheets/nmap/download-pdf', '/sheets/nmap/download-pdf'],
  ['/sheets/nmap/download.pdf', undefined],
  ['/article/mine', undefined],
  ['/article/..\\setup', undefined],
  ['/setup?token=secret', undefined],
  ['/unknown', undefined],
])('%s is cached as %s', (url, expectedKey) => {
  expect(table.findCacheKey(url)).toBe(expectedKey)
})

test('the long TTL applies only to a page that exists', () => {
  expect([
    table.getPageTtlMs('/article/a?_data=root', 200),
    table.getPageTtlMs('/article/a', 404),
    table.getPageTtlMs('/news', 200),
  ]).toEqual([300_000, 10_000, 10_000])
})

test.each([undefined, {}, { cache: 'short' }, { cache: 'forever', queryParameters: [] }])(
  'a route whose handle is %j is rejected by name',
  (handle) => {
    expect(() => createTable({ '': CACHED, events: handle })).toThrow(
      'routes/events has no valid cache policy',
    )
  },
)
