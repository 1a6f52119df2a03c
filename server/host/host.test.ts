import { expect, test } from 'vitest'
import WebSocket from 'ws'
import { buildArticle, buildDocument } from '../../e2e/support/documents'
import { setUpTestSite } from '#server/testing/in-process-site'
import { TEST_PASSWORD } from '#server/testing/site-client'

const getSite = setUpTestSite()
const MUTATE_PATH = '/lake/v2025-02-19/data/mutate/production'

test('pages are cached in full, with security headers and no cookie', async () => {
  const { headers } = await getSite().sendRequest('/?utm_source=mail', {
    headers: { cookie: await getSite().createSessionCookie('admin') },
  })
  expect(Object.fromEntries(headers)).toMatchObject({
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    'content-encoding': 'gzip',
  })
  expect(headers.has('set-cookie')).toBe(false)
  expect(headers.get('content-security-policy')).toMatch(/script-src 'self'( 'sha256-[^']+')+;/)
  expect(
    (await getSite().sendRequest('/', { headers: { 'if-none-match': headers.get('etag') } })).status,
  ).toBe(304)
  expect((await getSite().sendRequest('/login')).headers.get('cache-control')).toBe('no-store')
})

test('samples are labelled, noindex, and excluded from the feed and sitemap until edited', async () => {
  const { id, slug } = (await getSite().fetchJson('/api/articles')).find(({ sample }) => sample)
  expect(await getSite().fetchText(`/article/${slug}`)).toMatch(/content="noindex".*>Sample</s)
  for (const path of ['/feed.xml', '/sitemap.xml'])
    expect(await getSite().fetchText(path)).not.toContain(slug)
  await (await getSite().getClient()).patch(id).set({ title: 'Now our own story' }).commit()
  await getSite().waitForSync()
  for (const path of ['/feed.xml', '/sitemap.xml']) expect(await getSite().fetchText(path)).toContain(slug)
})

test('a write or socket authenticated by the staff cookie requires a same-site Origin header', async () => {
  const cookie = await getSite().createSessionCookie('admin')
  const body = JSON.stringify({ mutations: [{ createOrReplace: buildArticle('drafts.forged') }] })
  const sendWrite = async (headers) =>
    (
      await getSite().sendRequest(MUTATE_PATH, {
        method: 'POST',
        body,
        headers: { cookie, 'content-type': 'application/json', ...headers },
      })
    ).status
  const connectSocket = (origin) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`${getSite().url.replace('http', 'ws')}/lake/v1/socket/production`, {
        headers: { cookie },
        origin,
      })
      socket.on('open', () => resolve(socket.close() ?? 'open')).on('error', () => resolve('refused'))
    })
  for (const origin of ['https://example.com', 'null', 'http://localhost:1']) {
    expect([await sendWrite({ origin }), await connectSocket(origin)]).toEqual([403, 'refused'])
  }
  expect([await sendWrite({}), await connectSocket(undefined)]).toEqual([403, 'refused'])
  expect([await sendWrite({ origin: getSite().url }), await connectSocket(getSite().url)]).toEqual([
    200,
    'open',
  ])
  expect(await sendWrite({ origin: getSite().url.replace('localhost', '127.0.0.1') })).toBe(200)
})

test('each role can write only its permitted documents', async () => {
  const documents = {
    draft: buildArticle('drafts.role-test'),
    article: buildArticle('role-test'),
    person: buildDocument('person', 'role-test-person'),
    settings: buildDocument('siteSettings', 'siteSettings'),
    disguised: buildArticle('siteSettings'),
  }
  const allowedByRole = {
    writer: ['draft'],
    editor: ['draft', 'article', 'person'],
    marketing: ['person', 'settings'],
  }
  for (const [role, expected] of Object.entries(allowedByRole)) {
    const client = await getSite().getClient(role)
    const writtenNames = []
    for (const [name, document] of Object.entries(documents)) {
      await client.createOrReplace(document).then(
        () => writtenNames.push(name),
        (error) => expect(error.statusCode).toBe(403),
      )
    }
    expect([role, writtenNames]).toEqual([role, expected])
  }
  const writer = await getSite().getClient('writer')
  const forbiddenError = { statusCode: 403 }
  await expect(writer.delete({ query: '*[_type == "article"]' })).rejects.toMatchObject(forbiddenError)
  await expect(
    writer.action({
      actionType: 'sanity.action.document.publish',
      draftId: 'drafts.role-test',
      publishedId: 'role-test',
    }),
  ).rejects.toMatchObject(forbiddenError)
  expect((await getSite().sendRequest(MUTATE_PATH, { method: 'POST', body: '{}' })).status).toBe(401)
  expect((await getSite().sendRequest('/staff/api/problems')).status).toBe(401)
})

test('login is rate limited, and redirects only to the Studio', async () => {
  const postLogin = (email, password, query = '') =>
    getSite().sendRequest(`/login${query}`, {
      method: 'POST',
      body: new URLSearchParams({ email, password }),
    })
  const email = await getSite().ensureAccount('editor', 'target')
  for (const origin of ['https://example.com/', '//example.com', '/\\example.com', 'javascript:1']) {
    expect(
      (
        await postLogin(' TARGET@example.com', TEST_PASSWORD, `?${new URLSearchParams({ origin })}`)
      ).headers.get('location'),
    ).toBe('/studio')
  }
  const failedAttempts = await Promise.all(Array.from({ length: 8 }, () => postLogin(email, 'a wrong guess')))
  expect(failedAttempts.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429])
  expect((await postLogin(email, TEST_PASSWORD)).status).toBe(429)
  expect(await getSite().createSessionCookie('editor', 'colleague')).not.toBe('')
})

test('a path with different letter case or a trailing slash redirects to the canonical path', async () => {
  for (const path of ['/news/?page=1', '/News?page=1']) {
    const response = await getSite().sendRequest(path)
    expect([response.status, response.headers.get('location')]).toEqual([301, '/news?page=1'])
  }
})
