import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import WebSocket from 'ws'
import { PostgresServer } from '#core/db/testing/postgres-server'
import { createTestPng } from '#core/testing/images'
import { SIGN_UP_PATH } from '#server/testing/public-forms'
import { buildArticle } from './support/documents'
import { postEnquiry } from './support/email-fixture'
import { expect, test } from './support/fixtures'
import { MailServer } from './support/mail-server'
import { findFreePort, RunningSite, TEST_PASSWORD } from './support/running-site'

// These tests share one site: it starts on SQLite, migrates to PostgreSQL and gains a second node.
test.describe.configure({ mode: 'serial' })

let postgres: PostgresServer
let smtp: MailServer
/** The first node hosts the lake. */
let firstNode: RunningSite
let secondNode: RunningSite
let cookie: string

const fetchStatus = async (node: RunningSite, path: string, init?: RequestInit) =>
  (await node.sendRequest(path, init)).status
const waitForPage = (node: RunningSite, path: string) =>
  expect.poll(() => fetchStatus(node, path), { intervals: [50] }).toBe(200)
const countMessagesTo = (email: string) => smtp.received.filter(({ recipient }) => recipient === email).length

async function signUp(node: RunningSite, email: string) {
  const headers = { 'content-type': 'application/json' }
  expect(
    (await node.sendRequest(SIGN_UP_PATH, { method: 'POST', headers, body: JSON.stringify({ email }) })).ok,
  ).toBe(true)
  await expect.poll(() => countMessagesTo(email), { intervals: [50] }).toBeGreaterThan(0)
}

async function getStartupError(node: RunningSite, settings = {}) {
  const { code, stderr } = await node.runCommand(['serve'], {
    settings: { PORT: String(await findFreePort()), ...settings },
  })
  expect(code).toBe(1)
  return stderr
}

test.beforeAll(async () => {
  smtp = await MailServer.start()
  ;[postgres, firstNode] = await Promise.all([
    PostgresServer.start(),
    RunningSite.start({ ...smtp.settings, BACKUPS_KEPT: '0' }),
  ])
})

test.afterAll(async () => {
  await Promise.all([firstNode?.remove(), secondNode?.remove()])
  await Promise.all([postgres?.remove(), smtp?.stop()])
})

test('move-database migrates a stopped site to PostgreSQL, with its sessions and subscribers', async () => {
  const settings = { DATABASE_URL: postgres.url }
  cookie = await firstNode.createSessionCookie('admin')
  await signUp(firstNode, 'early@example.org')
  expect((await firstNode.runCommand(['move-database'], { settings })).stderr).toMatch(/site is running/)
  await firstNode.kill('SIGTERM')
  expect(await getStartupError(firstNode, settings)).toMatch(/cybersafe move-database/)

  expect(await firstNode.runCommand(['move-database'], { settings })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('subscribers\t1'),
  })
  Object.assign(firstNode.settings, settings)
  await firstNode.start()
  expect(
    await (await firstNode.sendRequest('/staff/api/audience/subscribers', { headers: { cookie } })).text(),
  ).toContain('early@example.org')
  expect(existsSync(join(firstNode.dataDir, 'site.sqlite'))).toBe(false)
})

test('a second node replicates the first node’s lake with a token, including images', async () => {
  const portSettings = { PORT: String(await findFreePort()), SITE_URL: firstNode.url }
  secondNode = await RunningSite.start({
    ...firstNode.settings,
    ...portSettings,
    ...(await firstNode.getCmsSettings()),
  })
  expect(existsSync(join(secondNode.dataDir, 'lake'))).toBe(false)
  expect(await fetchStatus(secondNode, '/article/shared')).toBe(404)

  // Written through the second node, which proxies /lake.
  const cmsClient = (await firstNode.getClient()).withConfig({ apiHost: `${secondNode.url}/lake` })
  const { _id } = await cmsClient.assets.upload('image', await createTestPng(400, 300))
  await cmsClient.create(
    buildArticle('shared', {
      image: { _type: 'image', alt: 'Blue', asset: { _type: 'reference', _ref: _id } },
    }),
  )
  for (const node of [firstNode, secondNode]) await waitForPage(node, '/article/shared')
  const [, imagePath] = /src="(\/lake\/images\/[^"]+)"/.exec(await secondNode.fetchText('/article/shared'))
  expect(
    (await secondNode.sendRequest(imagePath.replaceAll('&amp;', '&'))).headers.get('content-type'),
  ).toMatch(/^image\//)
})

test('a session is valid on both nodes, and the second node does not apply its token to anonymous requests', async () => {
  const queryPath = '/lake/v2025-02-19/data/query/production?query=count(*)'
  expect(await fetchStatus(secondNode, queryPath)).toBe(401)
  for (const path of [queryPath, '/studio', '/staff/api/team'])
    expect(await fetchStatus(secondNode, path, { headers: { cookie } })).toBe(200)

  const openSocket = (headers) =>
    new WebSocket(`${secondNode.url.replace('http', 'ws')}/lake/v1/socket/production`, {
      headers,
      origin: firstNode.url,
    })
  await expect(once(openSocket({}), 'open')).rejects.toThrow('401')
  const socket = openSocket({ cookie })
  await once(socket, 'open')
  socket.ping()
  await once(socket, 'pong')
  socket.terminate()
})

test('failed login attempts are counted across nodes', async () => {
  const postLogin = (node: RunningSite, password: string) =>
    fetchStatus(node, '/login', {
      method: 'POST',
      body: new URLSearchParams({ email: 'admin@example.com', password }),
    })
  for (const node of [firstNode, secondNode, firstNode, secondNode, firstNode])
    expect(await postLogin(node, 'a wrong guess')).toBe(401)
  expect(await postLogin(secondNode, TEST_PASSWORD)).toBe(429)
})

test('staff endpoints and public pages work on PostgreSQL', async () => {
  expect((await postEnquiry(secondNode)).status).toBeLessThan(400)
  const staffEndpoints =
    'start problems sources feed-items audience/mail audience/enquiries audience/issues'.split(' ')
  const pagePaths = ['/', '/live-feed', '/newsletter', '/podcasts', '/api/cyber-leaderboard', '/sitemap.xml']
  for (const path of [...staffEndpoints.map((name) => `/staff/api/${name}`), ...pagePaths])
    expect(await fetchStatus(secondNode, path, { headers: { cookie } }), path).toBe(200)
})

test('startup fails with a different CMS or an unknown CMS token, and restore fails while nodes are running', async () => {
  const localLakeSettings = { SANITY_PROJECT_ID: '', SANITY_API_HOST: '', SANITY_TOKEN: '' }
  await firstNode.runCommand(['backup', 'copy.tar.gz'])
  const restoreOptions = { settings: { DATA_DIR: join(secondNode.dataDir, 'third') } }
  const otherLakeSettings = { ...localLakeSettings, DATA_DIR: join(secondNode.dataDir, 'other') }
  expect(await getStartupError(secondNode, otherLakeSettings)).toMatch(
    /lake.sqlite is missing, but this is not a new site/,
  )
  await secondNode.runCommand(['recreate-lost-data'], { settings: otherLakeSettings })
  const [restoreResult, otherCmsError, invalidTokenError] = await Promise.all([
    firstNode.runCommand(['restore', 'copy.tar.gz'], restoreOptions),
    getStartupError(secondNode, otherLakeSettings),
    getStartupError(secondNode, { SANITY_TOKEN: 'unknown', DATA_DIR: join(secondNode.dataDir, 'bad') }),
  ])
  expect(restoreResult.stderr).toMatch(/Stop every node first/)
  expect(otherCmsError).toMatch(/Other nodes on this database use a different CMS/)
  expect(invalidTokenError).toMatch(/^SANITY_TOKEN is not valid/)
})

test('each email message is sent once, and either node can be killed', async () => {
  const subscriberEmails = Array.from({ length: 8 }, (_, index) => `reader${index}@example.org`)
  await Promise.all(subscriberEmails.map((email, index) => signUp(index % 2 ? firstNode : secondNode, email)))
  const fetchPendingMessageCount = async () =>
    (await secondNode.fetchJson<{ waiting: number }>('/staff/api/audience/mail', { headers: { cookie } }))
      .waiting
  await expect.poll(fetchPendingMessageCount).toBe(0)

  // The first node has been running the jobs, and killing it also stops the CMS.
  await Promise.all([firstNode.kill(), secondNode.kill()])
  await secondNode.start()
  expect(await fetchStatus(secondNode, '/article/shared')).toBe(200)
  expect(await fetchStatus(secondNode, '/lake/v1/ping')).toBe(503)
  await signUp(secondNode, 'alone@example.org')

  await firstNode.start()
  await firstNode.publish(buildArticle('back'))
  await waitForPage(secondNode, '/article/back')
  await secondNode.kill()
  await firstNode.publish(buildArticle('last'))
  expect(await fetchStatus(firstNode, '/article/last')).toBe(200)
  expect([...subscriberEmails, 'alone@example.org'].map(countMessagesTo)).toEqual(Array(9).fill(1))
})

test('logout ends the session without involving the lake', async () => {
  const response = await firstNode.sendRequest('/logout', {
    method: 'POST',
    headers: { cookie, origin: firstNode.url },
  })
  expect(response.headers.get('set-cookie')).toContain('Max-Age=0')
  expect(await fetchStatus(firstNode, '/staff/api/team', { headers: { cookie } })).toBe(401)
})
