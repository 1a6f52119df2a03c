import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { requestAudienceApi } from './support/audience-api'
import { buildArticle } from './support/documents'
import { expect, setUpTestSite, signIn, test } from './support/fixtures'
import { findFreePort, RunningSite } from './support/running-site'
import { createSeededRandom, TRUST_PROXY_SETTINGS, Workload } from './support/workload'

test.describe.configure({ mode: 'serial' })

const getSite = setUpTestSite({ settings: TRUST_PROXY_SETTINGS })
const resolveDataPath = (...path: string[]) => join(getSite().dataDir, ...path)
const fetchAudienceJson = async (path, body?) => (await requestAudienceApi(getSite(), path, body)).json()
const buildExpectedFailure = (stderrPattern) => ({ code: 1, stderr: expect.stringMatching(stderrPattern) })

test('a backup taken during writes restores them, but not an unsubscribed address, an erased address or a session', async () => {
  const cookie = await getSite().createSessionCookie('admin')
  for (const name of ['stays', 'leaves', 'erased'])
    await fetchAudienceJson('/subscribers', { email: `${name}@a.org` })
  const workload = new Workload(getSite(), createSeededRandom(1))
  const stopWorkload = await workload.start()
  await workload.waitForOutcome('done')
  const verifyEarlierWrites = workload.createWriteVerifier()
  const backupResult = await getSite().runCommand(['backup', 'copy.tar.gz'])
  await stopWorkload()
  expect(backupResult).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Covers the database.*Covers the content/s),
  })
  expect(Object.values(workload.refused).filter(Boolean)).toEqual([])
  expect(statSync(resolveDataPath('copy.tar.gz')).mode & 0o777).toBe(0o600)

  await fetchAudienceJson('/subscribers/unsubscribe', { email: 'leaves@a.org' })
  await fetchAudienceJson('/subscribers/erase', { email: 'erased@a.org' })
  await getSite().deleteAllContent()
  await getSite().publish(buildArticle('after-the-backup'))
  expect(await getSite().runCommand(['restore', 'copy.tar.gz'])).toMatchObject(
    buildExpectedFailure(/is running .* Stop it first/),
  )

  await getSite().kill('SIGKILL')
  expect(await getSite().runCommand(['restore', 'copy.tar.gz'])).toMatchObject({ code: 0, stderr: '' })
  await getSite().start()
  await verifyEarlierWrites()
  expect((await getSite().sendRequest('/article/after-the-backup')).status).toBe(404)
  expect((await fetchAudienceJson('/subscribers?search=@a.org')).subscribers).toMatchObject([
    { email: 'leaves@a.org', status: 'unsubscribed' },
    { email: 'stays@a.org', status: 'subscribed' },
  ])
  expect((await getSite().sendRequest('/staff/api/problems', { headers: { cookie } })).status).toBe(401)

  const replacedDirectory = readdirSync(resolveDataPath()).find((name) => name.startsWith('replaced-'))
  const lakeDatabase = new Sqlite(resolveDataPath(replacedDirectory, 'lake/lake.sqlite'))
  expect(lakeDatabase.prepare("SELECT id FROM documents WHERE type = 'article'").pluck().all()).toEqual([
    'after-the-backup',
  ])
  lakeDatabase.close()
})

test('backup rejects an existing output file and a data directory with no site', async () => {
  expect(await getSite().runCommand(['backup', 'copy.tar.gz'])).toMatchObject(buildExpectedFailure(/exists/))
  const settings = { DATA_DIR: resolveDataPath('mistyped') }
  expect(await getSite().runCommand(['backup', 'other.tar.gz'], { settings })).toMatchObject(
    buildExpectedFailure(/holds no site/),
  )
})

test('doctor passes a healthy site, and reports each failed check without its password', async () => {
  expect(await getSite().runCommand(['doctor'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ok +Database:.*ok +CMS:/s),
  })
  const unreachableHost = `127.0.0.1:${await findFreePort()}`
  const settings = {
    SMTP_URL: `smtp://me:hunter2@${unreachableHost}`,
    DATABASE_URL: `postgres://me:hunter2@${unreachableHost}/site`,
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: `http://${unreachableHost}/lake`,
    SANITY_TOKEN: 'hunter2',
  }
  const { code, stdout, stderr } = await getSite().runCommand(['doctor'], { settings })
  expect([code, stdout.match(/(?<=^failed +)\w+/gm)]).toEqual([1, ['Database', 'CMS', 'Mail']])
  expect(stdout + stderr).not.toContain('hunter2')
})

test('doctor reports a corrupt database, which does not block a restore', async () => {
  const settings = { DATA_DIR: resolveDataPath('broken') }
  mkdirSync(settings.DATA_DIR)
  writeFileSync(resolveDataPath('broken/site.sqlite'), 'not a database'.repeat(100))
  expect(await getSite().runCommand(['doctor'], { settings })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('is damaged'),
  })
  const restoreResult = await getSite().runCommand(['restore', 'copy.tar.gz'], { settings })
  expect(restoreResult).toMatchObject({ code: 0, stdout: expect.stringContaining('could not be read') })
  expect((await getSite().runCommand(['user', 'list'], { settings })).stdout).toContain('admin@example.com')
})

test('restore rejects a truncated, modified or invalid archive and changes nothing', async () => {
  const bytes = readFileSync(resolveDataPath('copy.tar.gz'))
  writeFileSync(resolveDataPath('cut.tar.gz'), bytes.subarray(0, -4))
  writeFileSync(resolveDataPath('text.tar.gz'), 'hello')
  mkdirSync(resolveDataPath('unpacked'))
  execFileSync('tar', ['-xzf', '../copy.tar.gz'], { cwd: resolveDataPath('unpacked') })
  execFileSync('tar', ['-czf', '../short.tar.gz', 'site.sqlite', 'manifest.json'], {
    cwd: resolveDataPath('unpacked'),
  })

  const settings = { DATA_DIR: resolveDataPath('broken') }
  const filesBefore = readdirSync(settings.DATA_DIR)
  for (const file of ['cut.tar.gz', 'text.tar.gz', 'short.tar.gz'])
    expect(await getSite().runCommand(['restore', file], { settings })).toMatchObject(
      buildExpectedFailure(/^\S+ is damaged.*\n$/),
    )
  expect(readdirSync(settings.DATA_DIR)).toEqual(filesBefore)
  expect(existsSync(resolveDataPath('broken/lake/lake.sqlite'))).toBe(true)
})

test('the server and each command exit with an error if the database is missing', async () => {
  const settings = { DATA_DIR: resolveDataPath('broken'), PORT: String(await findFreePort()) }
  rmSync(resolveDataPath('broken/site.sqlite'))
  for (const command of [['serve'], ['backup'], ['user', 'list'], ['export', 'content.tar.gz']])
    expect(await getSite().runCommand(command, { settings })).toMatchObject(
      buildExpectedFailure(/is missing.*cybersafe restore/s),
    )
})

test('after a restore over a new site, newsletters are on hold until an admin confirms the list on the Start page', async ({
  page,
}) => {
  const newSite = await RunningSite.start()
  try {
    await newSite.kill()
    const { stdout } = await newSite.runCommand(['restore', resolveDataPath('copy.tar.gz')])
    expect(stdout).toMatch(/not this site’s.*on hold/s)
    await newSite.start()
    const { stdout: token } = await newSite.runCommand(['token', 'create', 'sender', '--role', 'marketing'])
    const sendPost = (path) =>
      newSite.sendRequest(`/staff/api${path}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token.trim()}` },
      })
    expect((await sendPost('/audience/mail/held/send')).status).toBe(409)
    expect((await sendPost('/recovery/confirm-list')).status).toBe(403)

    await signIn(page, newSite, 'admin')
    await page.goto(`${newSite.url}/studio/start`)
    await page.getByRole('button', { name: 'Confirm the list' }).click()
    await page.getByRole('button', { name: 'Yes, allow newsletters' }).click()
    await expect(page.getByText('Newsletters are on hold')).toBeHidden()
    expect((await sendPost('/audience/mail/held/send')).status).toBe(200)
    await page.goto('about:blank')
  } finally {
    await newSite.remove()
  }
})
