import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { insertAccount } from '#core/auth/accounts'
import { createApiToken } from '#core/auth/api-tokens'
import { startSession } from '#core/auth/sessions'
import { RequestMetrics } from '#server/http/request-metrics'
import { openRuntime } from '#server/runtime'
import { parseSettings } from '#server/settings'
import { createMetricsRegistry } from './metrics'
import { createStaffApi } from './staff-api'

vi.mock('#server/cms/starter', () => ({ addStarterContent: async () => {} }))

const dataDirectory = mkdtempSync(join(tmpdir(), 'cybersafe-'))
const headersByUser = {}
let runtime, api

beforeAll(async () => {
  runtime = await openRuntime(parseSettings({ DATA_DIR: dataDirectory, SOURCES: 'off' }))
  api = createStaffApi(runtime).onError((error) => Response.json(error, { status: error.status ?? 500 }))
  for (const role of ['admin', 'marketing', 'writer']) {
    const { id } = await insertAccount(runtime.db, { email: `${role}@example.org`, role })
    const cookies = await startSession(runtime.getSiteContext(), id, new Headers())
    headersByUser[role] = { cookie: cookies.map((cookie) => cookie.split(';')[0]).join('; ') }
  }
  const token = await createApiToken(runtime.db, { name: 'test', role: 'admin' })
  headersByUser.token = { authorization: `Bearer ${token}` }
})

afterAll(async () => {
  await runtime.close()
  rmSync(dataDirectory, { recursive: true })
})

/** Sends `body` as text/plain. */
async function sendRequest(user, endpoint, body?) {
  const [method, path] = endpoint.split(' ')
  const incoming = { headers: headersByUser[user], socket: { remoteAddress: '127.0.0.1' } }
  const response = await api.request(path, { method, body }, { incoming })
  return { status: response.status, body: await response.json() }
}

test('a JSON body is parsed whatever its Content-Type, and a query has defaults', async () => {
  expect(
    (await sendRequest('marketing', 'POST /audience/subscribers', '{"email":"ann@example.org"}')).status,
  ).toBe(201)
  expect((await sendRequest('marketing', 'GET /audience/subscribers')).body.total).toBe(1)
  expect((await sendRequest('marketing', 'GET /audience/subscribers?search=bob')).body.total).toBe(0)
})

test.each([
  ['POST /audience/subscribers', '{}', 'email'],
  ['POST /audience/subscribers/restore', '{}', 'input'],
  ['GET /audience/enquiries?status=x', undefined, 'status'],
  ['DELETE /schedules/drafts.x', undefined, 'documentId'],
])('%s with the body %s names the invalid field %s', async (endpoint, body, field) => {
  expect(await sendRequest('token', endpoint, body)).toMatchObject({
    status: 400,
    body: { error: { code: 'invalid_input', fields: { [field]: expect.any(String) } } },
  })
})

test.each([
  ['token', 'POST /audience/subscribers', '{', 'bad_json'],
  ['token', 'POST /audience/subscribers', undefined, 'bad_json'],
  ['token', 'POST /audience/subscribers', ' '.repeat(65 * 1024), 'too_large'],
  ['writer', 'POST /audience/subscribers', '{', 'forbidden'],
  ['token', 'PATCH /team/missing', '{', 'no_account'],
  ['token', 'POST /audience/issues/missing/test', '{', 'not_found'],
  ['writer', 'POST /account/password', '{"currentPassword":"wrong"}', 'wrong_password'],
])(
  'authorization and lookup errors precede validation errors: %s, %s (%#)',
  async (user, endpoint, body, code) => {
    expect((await sendRequest(user, endpoint, body)).body.error.code).toBe(code)
  },
)

test('only a signed-in role that may edit a draft can create or revoke its share links', async () => {
  await runtime.cms.client.create({ _id: 'drafts.shared', _type: 'article' })
  expect((await sendRequest('marketing', 'POST /share-links/shared')).status).toBe(403)
  expect((await sendRequest('token', 'POST /share-links/shared')).status).toBe(403)
  expect((await sendRequest('writer', 'POST /share-links/missing')).status).toBe(400)
  expect((await sendRequest('writer', 'POST /share-links/shared')).status).toBe(200)

  const [{ id }] = (await sendRequest('writer', 'GET /share-links/shared')).body
  expect((await sendRequest('marketing', `DELETE /share-links/shared/${id}`)).status).toBe(403)
  expect((await sendRequest('admin', `DELETE /share-links/shared/${id}`)).status).toBe(200)
  expect((await sendRequest('writer', 'GET /share-links/shared')).body).toEqual([])
})

test('repeated scrapes report request counts and do not accumulate CPU time', async () => {
  const requestMetrics = new RequestMetrics(runtime.settings)
  const registry = createMetricsRegistry(runtime, requestMetrics)
  requestMetrics.requestCounter.inc({ status: 200 })
  await registry.metrics()
  const text = await registry.metrics()
  const { user, system } = process.cpuUsage()
  requestMetrics.eventLoopDelay.disable()

  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'cybersafe_requests_total{status="200"} 1',
      'cybersafe_page_cache_hits_total 0',
      'cybersafe_mail_waiting 0',
    ]),
  )
  expect(Number(text.match(/^process_cpu_seconds_total (.+)/m)[1])).toBeLessThanOrEqual((user + system) / 1e6)
})
