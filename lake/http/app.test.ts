import { expect, test } from 'vitest'
import { useLake } from '#lake/testing/test-lake'

const lake = useLake()
const buildAuthInit = (role) => ({ headers: { authorization: `Bearer ${role}` } })
const fetchJson = async (path, role = 'admin') => (await lake.request(path, buildAuthInit(role))).json()

test.each([
  'GET /data/query/production?query=*',
  'GET /data/doc/production/a',
  'GET /data/listen/production?query=*',
  'GET /data/live/events/production',
  'GET /data/history/production/documents/a',
  'GET /users/me',
  'GET /users/admin',
  'GET /projects/local',
  'POST /data/mutate/production',
  'POST /data/actions/production',
  'POST /assets/images/production',
  'POST /assets/files/production',
  'PUT /users/me/keyvalue',
])('%s requires authentication', async (requestLine) => {
  const [method, path] = requestLine.split(' ')
  expect((await lake.request(path, { method, ...buildAuthInit('nobody') })).status).toBe(401)
})

test('ping requires no authentication', async () => {
  expect((await lake.request('/ping', buildAuthInit('nobody'))).status).toBe(200)
})

test('returns the caller, their grants and other users', async () => {
  expect(await fetchJson('/users/me', 'writer')).toMatchObject({ id: 'writer', roles: [{ name: 'writer' }] })
  expect(await fetchJson('/projects/local/datasets/production/acl', 'writer')).toHaveLength(3)
  expect(await lake.client.users.getById('editor')).toMatchObject({ displayName: 'The editor' })
  expect(await fetchJson('/users/editor,gone')).toMatchObject([
    { displayName: 'The editor' },
    { displayName: 'Unknown user' },
  ])
})

test('stores preferences per user', async () => {
  const preference = { key: 'studio.sort', value: { by: 'title' } }
  await lake.request('/users/me/keyvalue', { method: 'PUT', body: JSON.stringify([preference]) })
  expect(await fetchJson('/users/me/keyvalue/studio.sort,unset')).toEqual([
    preference,
    { key: 'unset', value: null },
  ])
  expect(await fetchJson('/users/me/keyvalue/studio.sort', 'editor')).toEqual([
    { ...preference, value: null },
  ])
})

test('signs out', async () => {
  const response = await lake.request('/auth/logout', { method: 'POST', ...buildAuthInit('editor') })
  expect(response.headers.get('set-cookie')).toBe('session=; Max-Age=0')
  expect((await lake.request('/users/me', buildAuthInit('editor'))).status).toBe(401)
})

const buildPostInit = (body) => ({ method: 'POST', body, duplex: 'half' })
const oversizedBody = Buffer.alloc(33 << 20, ' ')

test.each([
  [400, 'not valid JSON', '/data/mutate/production', () => buildPostInit('{"mutations": [')],
  [400, '__proto__', '/data/mutate/production', () => buildPostInit('{"__proto__": {}}')],
  [400, 'dryRun', '/data/mutate/production?dryRun=perhaps', () => buildPostInit('{"mutations": []}')],
  [400, 'actionType', '/data/actions/production', () => buildPostInit('{"actions": [{"actionType": "x"}]}')],
  [400, 'query', '/data/query/production'],
  [400, 'parameter $a', '/data/query/production?query=1&$a=bare'],
  [400, 'not a valid document id', '/data/doc/production/%E0%A4%A'],
  [404, 'nothing at', '/data/query/staging?query=*'],
  [413, 'larger than 32 MiB', '/data/mutate/production', () => buildPostInit(oversizedBody)],
  [
    413,
    'larger than 32 MiB',
    '/assets/images/production',
    () => buildPostInit(new Blob([oversizedBody]).stream()),
  ],
])('responds with %i and "%s" at %s', async (status, expectedMessage, path, buildInit) => {
  const response = await lake.request(path, buildInit?.())
  expect([response.status, (await response.json()).error.description]).toEqual([
    status,
    expect.stringContaining(expectedMessage),
  ])
})
