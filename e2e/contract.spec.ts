// Records the names that stored data and users' programs depend on. After a deliberate change, run this file with -u.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { buildEpssFile, buildKevEntry, buildKevFile, buildRssFeed } from '#core/features/feeds/testing/feeds'
import { getSchemaDefinition, TYPE_NAMES } from '#schemas/index'
import { GUIDE_PATH, postJson, SIGN_UP_PATH } from '#server/testing/public-forms'
import { requestAudienceApi } from './support/audience-api'
import { buildArticle, buildParagraph, buildReference } from './support/documents'
import { postEnquiry } from './support/email-fixture'
import { buildWxr, buildWxrItem } from './support/export-builders'
import { expect, setUpTestSite, test } from './support/fixtures'

const site = setUpTestSite()
const SESSION_ID = 'contract-session-0123456789'
const PUBLIC_PATHS = `articles articles/enhanced articles/search/password articles/recorded articles/missing breaking-news
  news/live resources featured-people podcasts threat-intelligence cyber-attacks ai-threat-analysis cyber-assessments
  cyber-achievements cyber-achievements/${SESSION_ID} cyber-score/${SESSION_ID} cyber-leaderboard/${SESSION_ID}`
const STAFF_PATHS = `problems start start/samples start/appearance/recorded team account share-links/recorded sources
  feed-items imports recovery schedules challenge/questions challenge/leaderboard audience/subscribers audience/subscribers/growth
  audience/issues audience/issues/one/progress audience/issues/one/preview audience/enquiries audience/mail
  audience/mail/test-mailbox`
const STORAGE_KEYS = [
  'challenge-session',
  'learning-progress',
  'podcast-place:',
  'podcast-speed',
  'reading-list',
  'ui-theme',
]

/** Returns the path of every key in a JSON value. A key that is data, such as a date or an id, becomes `*`. */
function listKeyPaths(value: unknown, prefix = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => listKeyPaths(item, `${prefix}[]`))
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, child]) => {
    const path = `${prefix}.${/^[_a-z]\w*$/i.test(key) ? key : '*'}`
    return [path, ...listKeyPaths(child, path)]
  })
}

function formatKeys(name: string, value: unknown): string {
  return `${name}: ${[...new Set(listKeyPaths(value))].sort().join(' ')}`
}

function expectRecord(name: string, lines: string[]) {
  expect.soft(`${lines.join('\n')}\n`).toMatchSnapshot(`${name}.txt`)
}

function listFields({ name, type, fields = [], of = [], options }, prefix = ''): string[] {
  const path = `${prefix}${name ?? type}`
  const values = options?.list?.map((option) => option.value ?? option) ?? []
  return [
    [path, type, ...values].join(' '),
    ...[...fields, ...of].flatMap((field) => listFields(field, `${path}.`)),
  ]
}

async function importFile(name: string, text: string) {
  writeFileSync(join(site().dataDir, name), text)
  return JSON.parse((await site().runCommand(['import', name, '--json'])).stdout)
}

test('CMS definitions', () => {
  expectRecord(
    'cms',
    TYPE_NAMES.toSorted().flatMap((name) => listFields(getSchemaDefinition(name))),
  )
})

test('command help', async () => {
  async function readHelp(path: string[]): Promise<string[]> {
    const { stdout } = await site().runCommand([...path, '--help'])
    const names = stdout.split('Commands:')[1]?.match(/(?<=^ {2})(?!help)[a-z-]+/gm) ?? []
    const children = await Promise.all(names.map((name) => readHelp([...path, name])))
    return [stdout, ...children.flat()]
  }
  expectRecord('commands', await readHelp([]))
})

test('browser storage keys', () => {
  const directory = 'build/web/client/assets'
  const scripts = readdirSync(directory).filter((name) => name.endsWith('.js'))
  const source = scripts.map((name) => readFileSync(join(directory, name), 'utf8')).join('')
  expect(STORAGE_KEYS.filter((key) => !source.includes(key))).toEqual([])
})

test('API responses, SQL schemas and stored JSON', async () => {
  test.skip(Boolean(process.env.TEST_POSTGRES_URL), 'The schemas are read from SQLite files.')
  const today = new Date().toISOString().slice(0, 10)
  const email = 'reader@example.org'
  const answer = {
    sessionId: SESSION_ID,
    assessmentId: 'assessment-a-new-router',
    selectedAnswer: 0,
    timeSpent: 9,
  }
  const responses: Record<string, unknown> = {
    'import kev': await importFile(
      'kev.json',
      buildKevFile([buildKevEntry('CVE-2026-0001', { dateAdded: today })]),
    ),
    'import epss': await importFile('epss.csv', buildEpssFile(['CVE-2026-0001,0.5,0.9'])),
    'import feed': await importFile(
      'feed.xml',
      buildRssFeed([{ title: 'Item', link: 'https://news.example/1', pubDate: new Date().toUTCString() }]),
    ),
    'import wordpress': await importFile('blog.xml', buildWxr([buildWxrItem(1)])),
    'POST subscribe': await (await postJson(site(), SIGN_UP_PATH, { email })).json(),
    'POST subscribe, invalid': await (await postJson(site(), SIGN_UP_PATH, {})).json(),
    'POST guide': await (await postJson(site(), GUIDE_PATH, { email, score: 50 })).json(),
    'POST result': await (await postJson(site(), '/api/cyber-assessments/results', answer)).json(),
    'POST subscribers/import': await (
      await requestAudienceApi(site(), '/subscribers/import', 'a@example.org')
    ).json(),
    'POST subscribers/holdings': await (
      await requestAudienceApi(site(), '/subscribers/holdings', { email })
    ).json(),
  }
  await postEnquiry(site())
  await site().publish(buildArticle('recorded', { breaking: true }), {
    _id: 'one',
    _type: 'newsletterIssue',
    title: 'One',
    body: [buildParagraph('Text')],
    articles: [buildReference('recorded')],
  })
  await requestAudienceApi(site(), '/issues/one/send', {})
  await expect
    .poll(async () => (await (await requestAudienceApi(site(), '/issues/one/progress')).json()).state)
    .toBe('sent')
  await expect.poll(() => site().fetchText('/api/articles/enhanced')).toContain('news.example')

  const headers = { cookie: await site().createSessionCookie('admin'), origin: site().url }
  responses['POST share-links'] = await site().fetchJson('/staff/api/share-links/recorded', {
    method: 'POST',
    headers,
  })
  for (const path of PUBLIC_PATHS.split(/\s+/))
    responses[`/api/${path}`] = await site().fetchJson(`/api/${path}`)
  for (const path of STAFF_PATHS.split(/\s+/))
    responses[`/staff/api/${path}`] = await site().fetchJson(`/staff/api/${path}`, { headers })
  expectRecord(
    'api',
    Object.entries(responses).map(([name, body]) => formatKeys(name, body)),
  )
  const metrics = await (await site().sendRequest('/metrics', { headers })).text()
  expectRecord('metrics', metrics.match(/^# TYPE .*/gm).sort())

  for (const file of ['site.sqlite', 'lake/lake.sqlite']) {
    const db = new Sqlite(join(site().dataDir, file), { readonly: true })
    const statements = db
      .prepare('select sql from sqlite_master where sql not null order by name')
      .pluck()
      .all()
    // One column's default is the time of its migration.
    const lines = statements.map((sql) => sql.replace(/\d{4}-[\d:.T-]+Z/, 'TIMESTAMP'))
    const columns = db.prepare(
      "select t.name, c.name from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table' order by 1, 2",
    )
    // The lake's JSON is CMS documents, which the first test covers.
    for (const [table, column] of file === 'site.sqlite' ? columns.raw().all() : []) {
      const select = `select "${column}" from "${table}" where "${column}" glob '[[{]*' and json_valid("${column}")`
      const values = db
        .prepare(select)
        .pluck()
        .all()
        .map((text) => JSON.parse(text))
      // A background job fills `derived` at its own pace.
      if (values.length > 0 && table !== 'derived') lines.push(formatKeys(`${table}.${column}`, values))
    }
    db.close()
    expectRecord(file.replace(/.*\/|\.sqlite/g, '') + '-database', lines)
  }
})
