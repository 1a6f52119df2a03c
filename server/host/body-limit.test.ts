import { Hono } from 'hono'
import { expect, test } from 'vitest'
import { MAX_BODY_BYTES } from '#server/http/body'
import { limitRequestBody } from './body-limit'

const app = new Hono()
  .use(limitRequestBody)
  .all('*', async (c) => c.json((await c.req.text()).length))
  .onError((error, c) => c.json(error.message, error.status))

async function sendBody(method, path, byteCount) {
  const body = new Blob(['x'.repeat(byteCount)]).stream()
  const response = await app.request(`/staff/api${path}`, { method, body, duplex: 'half' })
  return [response.status, await response.json()]
}

test.each([
  ['PATCH', '/feed-items/a'],
  ['POST', '/imports/a/run'],
  ['DELETE', '/imports'],
  ['PUT', '/any-later-endpoint'],
])('%s %s is limited though its handler reads the body unchecked', async (method, path) => {
  expect(await sendBody(method, path, MAX_BODY_BYTES)).toEqual([200, MAX_BODY_BYTES])
  expect(await sendBody(method, path, MAX_BODY_BYTES + 1)).toEqual([413, expect.stringContaining('64 kB')])
})

test.each(['/imports', '/audience/subscribers/import'])('POST %s accepts a larger body', async (path) => {
  expect(await sendBody('POST', path, 2 * MAX_BODY_BYTES)).toEqual([200, 2 * MAX_BODY_BYTES])
})
