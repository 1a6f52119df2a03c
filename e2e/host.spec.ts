import { rmSync, statSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { buildArticle } from './support/documents'
import { expect, setUpTestSite, test } from './support/fixtures'

const getSite = setUpTestSite()
const MUTATE_PATH = '/lake/v2025-02-19/data/mutate/production'

test('an invalid setting or a port in use aborts startup, naming the setting and the fix', async () => {
  const runServeCommand = (settings) => getSite().runCommand(['serve'], { settings })
  expect(await runServeCommand({})).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^PORT \d+ is already in use.*set PORT/),
  })
  expect(await runServeCommand({ SITE_URL: 'example.com' })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^SITE_URL .*https:\/\//),
  })

  writeFileSync(`${getSite().dataDir}/.env`, '\uFEFFTRUST_PROXY = "yes"\r\n')
  expect((await runServeCommand({})).stderr).toMatch(/^TRUST_PROXY is not valid/)
  rmSync(`${getSite().dataDir}/.env`)
})

test('data files are readable only by their owner', () => {
  for (const name of ['site.sqlite', 'catalog.sqlite', 'lake'])
    expect(statSync(`${getSite().dataDir}/${name}`).mode & 0o077).toBe(0)
})

test('invalid input returns a 4xx that names the cause, or a fallback page', async () => {
  const headers = {
    authorization: `Bearer ${await getSite().getToken('admin')}`,
    'content-type': 'application/json',
  }
  const buildPostInit = (body) => ({ method: 'POST', headers, body })
  const rejectedCases = [
    ['/api/articles?limit=abc', 400, /limit/],
    ['/api/articles?limit=-1', 400, /limit/],
    ['/api/articles?offset=1e99', 400, /offset/],
    ['/api/articles?category=sport', 400, /category/],
    ['/api/resources?limit=0', 400, /limit/],
    [`/api/articles/search/${'a'.repeat(300)}`, 400, /200 characters/],
    ['/api/nothing', 404, /endpoint/],
    ['/article/%E0%A4%A', 400, /percent-encoded/],
    ['/api/articles', 405, /POST/, buildPostInit('{}')],
    ['/api/nothing', 404, /endpoint/, { method: 'DELETE' }],
    ['/login', 400, /not a form/, { ...buildPostInit(new Blob(['{']).stream()), duplex: 'half' }],
    ['/login', 400, /not a form/, buildPostInit('{')],
    ['/login', 413, /larger than/, buildPostInit('x'.repeat(200_000))],
    [MUTATE_PATH, 400, /JSON/, buildPostInit('{"mutations": [')],
    ['/lake/v2025-02-19/data/query/production?query=*[', 400, /syntax|GROQ/i, { headers }],
    ['/lake/v2025-02-19/assets/images/production', 400, /image/i, buildPostInit('not a picture')],
  ]
  for (const [path, status, messagePattern, init] of rejectedCases) {
    const response = await getSite().sendRequest(path, init)
    expect([path, response.status, await response.text()]).toEqual([
      path,
      status,
      expect.stringMatching(messagePattern),
    ])
  }
  const toleratedQueries = [
    'page=abc',
    'page=-1',
    'page=99999999',
    'page=1e400',
    'category=%00',
    'search=%22%2A%28+NEAR%28',
    `search=${'a+'.repeat(3_000)}`,
  ]
  for (const query of toleratedQueries)
    expect((await getSite().sendRequest(`/news?${query}`)).status, query).toBe(200)
  for (const path of [
    '/nowhere',
    '//example.com/x',
    '/article/%00',
    '/assets/..%2f..%2f..%2fpackage.json',
    '/cover-art/x.svg',
    '/sitemap.xml?part=9',
  ]) {
    expect((await getSite().sendRequest(path)).status, path).toBe(404)
  }
  for (const path of ['/?_data=nothing', '/reading-list?_data=routes/reading-list'])
    expect((await getSite().sendRequest(path)).status).toBeLessThan(500)
  expect(getSite().output).not.toContain('"level":50')
})

test('accounts and tokens are managed from the command line, and removal takes effect immediately', async () => {
  const fetchCurrentUserStatus = async (headers) =>
    (await getSite().sendRequest('/lake/v1/users/me', { headers })).status
  const { stdout } = await getSite().runCommand(['token', 'create', 'script', '--role', 'writer'])
  expect(stdout).toMatch(/^\S+\n$/)
  const [tokenHeaders, cookieHeaders] = [
    { authorization: `Bearer ${stdout.trim()}` },
    { cookie: await getSite().createSessionCookie('writer', 'leaver') },
  ]
  expect([await fetchCurrentUserStatus(tokenHeaders), await fetchCurrentUserStatus(cookieHeaders)]).toEqual([
    200, 200,
  ])
  expect((await getSite().runCommand(['user', 'list'])).stdout).toContain('leaver@example.com\twriter')
  expect((await getSite().runCommand(['token', 'list'])).stdout).toContain('script\twriter')

  await getSite().runCommand(['token', 'revoke', 'script'])
  await getSite().runCommand(['user', 'remove', 'Leaver@example.com'])
  expect([await fetchCurrentUserStatus(tokenHeaders), await fetchCurrentUserStatus(cookieHeaders)]).toEqual([
    401, 401,
  ])
  const weakPasswordResult = await getSite().runCommand(
    ['user', 'add', 'a@example.com', '--role', 'admin', '--password-stdin'],
    {
      input: 'short\n',
    },
  )
  expect(weakPasswordResult).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('at least 12 characters'),
  })
})

test('SIGKILL during concurrent writes loses no acknowledged write, and the site matches the lake', async () => {
  const client = await getSite().getClient('editor')
  const acknowledgedVersions = new Map()
  for (const [roundIndex, delayMs] of [150, 400, 700].entries()) {
    const sendWrite = async (writer) => {
      for (let version = 0; ; version += 1) {
        const _id = `crash-${roundIndex}-${writer}-${version % 8}`
        await client.createOrReplace(buildArticle(_id, { title: `Version ${version}`, version }))
        acknowledgedVersions.set(_id, version)
      }
    }
    const writers = Promise.allSettled([0, 1, 2].map(sendWrite))
    const previousCount = acknowledgedVersions.size
    await expect.poll(() => acknowledgedVersions.size).toBeGreaterThan(previousCount)
    await sleep(delayMs)
    await getSite().kill('SIGKILL')
    await writers
    await getSite().start()

    const storedDocuments = await client.fetch('*[defined(version)] | order(_id) {"id": _id, title, version}')
    for (const [id, version] of acknowledgedVersions)
      expect(
        storedDocuments.find((storedDocument) => storedDocument.id === id)?.version,
        id,
      ).toBeGreaterThanOrEqual(version)
    const publishedArticles = (await getSite().fetchJson('/api/articles?limit=500')).filter(({ id }) =>
      id.startsWith('crash-'),
    )
    const mapTitlesById = (list) => Object.fromEntries(list.map(({ id, title }) => [id, title]))
    expect(mapTitlesById(publishedArticles)).toEqual(mapTitlesById(storedDocuments))
  }
})
