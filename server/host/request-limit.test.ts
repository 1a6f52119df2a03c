import { expect, test } from 'vitest'
import { setUpTestSite } from '#server/testing/in-process-site'

const getSite = setUpTestSite()

test('behind a local proxy, a rate-limited client gets 429 for uncached pages only, and other clients are unaffected', async () => {
  const sendRequestFrom = (clientIp, path, method = 'GET') =>
    getSite().sendRequest(path, { method, headers: { 'x-forwarded-for': clientIp } })
  const statuses = new Set()
  for (let requestIndex = 0; requestIndex < 1_200; requestIndex += 1)
    statuses.add((await sendRequestFrom('203.0.113.9', '/healthz')).status)
  expect([...statuses]).toEqual([200])

  const limitedResponse = await sendRequestFrom('203.0.113.9', '/career')
  expect([
    limitedResponse.status,
    limitedResponse.headers.get('retry-after'),
    limitedResponse.headers.get('cache-control'),
  ]).toEqual([429, '60', 'no-store'])
  expect((await limitedResponse.json()).error.message).toContain('1200 requests in a minute')
  expect((await sendRequestFrom('203.0.113.9', '/staff/api/team', 'POST')).status).toBe(429)
  expect((await sendRequestFrom('203.0.113.9', '/lake/v1/ping')).status).toBe(200)
  expect((await sendRequestFrom('203.0.113.10', '/career')).status).toBe(200)
  expect((await sendRequestFrom('203.0.113.9', '/career')).status).toBe(200)
})
