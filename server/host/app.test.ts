import { PassThrough } from 'node:stream'
import { expect, test, vi } from 'vitest'
import { createApp } from './app'
import { CachePolicyTable } from './cached-routes'

vi.mock('./metrics')
vi.mock('./staff-api', async () => {
  const { Hono } = await import('hono')
  return { createStaffApi: () => new Hono() }
})

/** Returns the path and cookie with which the route is rendered. In development, the app handles every page. */
async function renderNews(handle: object, method: string) {
  const app = createApp({
    runtime: { settings: { TRUST_PROXY: 0 } },
    loadCachePolicies: async () =>
      new CachePolicyTable({ news: { id: 'news', path: 'news', module: { handle } } }),
    renderSite: async (path, { request }) => Response.json([path, request?.headers.get('cookie')]),
  })
  const bindings = {
    incoming: { headers: {}, socket: { remoteAddress: '127.0.0.1' } },
    outgoing: new PassThrough(),
  }
  const response = await app.request(
    '/news?page=2&sort=old',
    { method, headers: { cookie: 'a=b' } },
    bindings,
  )
  return response.json()
}

test('a GET of a cacheable route is rendered without headers or undeclared parameters', async () => {
  expect(await renderNews({ cache: 'short', queryParameters: ['page'] }, 'GET')).toEqual([
    '/news?page=2',
    null,
  ])
})

test.each([
  [{ cache: 'none' }, 'GET'],
  [{ cache: 'short', queryParameters: ['page'] }, 'POST'],
])('a route with %j receives the whole %s request', async (handle, method) => {
  expect(await renderNews(handle, method)).toEqual(['/news?page=2&sort=old', 'a=b'])
})
