import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { buildArticle, buildDocument, buildParagraph, buildReference } from './support/documents'
import { expect, setUpTestSite, test, visitPage } from './support/fixtures'
import { listElementTexts } from './support/xml'

const getSite = setUpTestSite()
test.beforeEach(() => getSite().deleteAllContent())

const fetchTitles = async (path) => (await getSite().fetchJson(path)).map(({ title }) => title)

test('a future article becomes visible at its publishedAt, with no further write', async () => {
  await getSite().publish(buildArticle('soon', { publishedAt: new Date(Date.now() + 3_000).toISOString() }))
  await expect.poll(() => fetchTitles('/api/articles')).toEqual(['Story soon'])
})

test('the id and every earlier slug redirect in one hop, even after the catalog is deleted', async () => {
  for (const current of ['first', 'second', 'третий'])
    await getSite().publish(buildArticle('the-id', { slug: { current } }))
  await getSite().kill()
  for (const suffix of ['', '-wal', '-shm'])
    rmSync(`${getSite().dataDir}/catalog.sqlite${suffix}`, { force: true })
  await getSite().start()

  const canonicalPath = `/article/${encodeURIComponent('третий')}`
  for (const previousSlug of ['first', 'second', 'the-id']) {
    const response = await getSite().sendRequest(`/article/${previousSlug}`)
    expect([response.status, response.headers.get('location')]).toEqual([301, canonicalPath])
  }
  expect((await getSite().sendRequest(canonicalPath)).status).toBe(200)
})

test('a scheduled draft is published by the job, and a writer cannot schedule one', async () => {
  const client = await getSite().getClient()
  const writerToken = await getSite().getToken('writer')
  const { _rev } = await client.create(
    buildArticle('drafts.timed', { publishedAt: new Date(Date.now() + 2_500).toISOString() }),
  )
  const postSchedule = (token) =>
    getSite().sendRequest('/staff/api/schedules/timed', {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify({ revision: _rev }),
    })
  expect((await postSchedule(await getSite().getToken('admin'))).status).toBe(200)
  expect(await client.getDocument('timed')).toBeUndefined()
  expect((await postSchedule(writerToken)).status).toBe(403)
  await expect.poll(() => fetchTitles('/api/articles')).toEqual(['Story drafts.timed'])
})

test('doctor reports a corrupt catalog, and the next start rebuilds it', async () => {
  await getSite().publish(buildArticle('survivor'))
  await getSite().kill('SIGTERM')
  const file = `${getSite().dataDir}/catalog.sqlite`
  writeFileSync(file, readFileSync(file).fill(0, 2 * 4096, 3 * 4096))
  expect(await getSite().runCommand(['doctor'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/failed +Catalog:.*is corrupt/),
  })

  await getSite().start()
  expect(await getSite().fetchText('/article/survivor')).toContain('Story survivor')
  expect(await getSite().runCommand(['doctor'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('in sync with the CMS'),
  })
})

test('markup and script links are escaped, and the feed, sitemap and JSON-LD stay well formed', async ({
  page,
}) => {
  const markupPayload = `</script></title><img src=x onerror="window.hacked=1"> ]]> &amp; "$&" '`
  const links = [
    'javascript:window.hacked=1',
    ' JaVaScRiPt:1',
    'data:text/html,1',
    '/\\example.com',
    '//example.com',
    'https://example.com/"onclick="1',
  ]
  const buildLinkParagraph = (href) =>
    buildParagraph('', {
      markDefs: [{ _type: 'link', _key: 'a', href }],
      children: [{ _type: 'span', text: 'follow me', marks: ['a'] }],
    })
  const body = [
    buildParagraph(markupPayload, { style: 'h2' }),
    ...links.map(buildLinkParagraph),
    { _type: 'code', code: markupPayload, language: markupPayload },
    { _type: 'callout', text: markupPayload },
    { _type: 'table', rows: [{ cells: [markupPayload] }] },
  ]
  await getSite().publish(
    buildDocument('author', 'mallory', { name: markupPayload, bio: markupPayload }),
    buildDocument('siteSettings', 'siteSettings', { name: markupPayload, jobBoardUrl: links[0] }),
    buildArticle('nasty', {
      title: `${markupPayload}\u0000\u000b`,
      slug: { current: `a&b'<c>` },
      excerpt: markupPayload,
      source: markupPayload,
      url: links[0],
      author: buildReference('mallory'),
      body,
      breaking: true,
      featured: true,
    }),
  )

  for (const path of ['/', `/news?search=${encodeURIComponent(markupPayload)}`, '/article/nasty']) {
    await visitPage(page, getSite().url + path)
    await expect(
      page.locator('img[src=x], a[href*="script:" i], a[href^="data:"], a[href^="//"], [onclick]'),
    ).toHaveCount(0)
    expect(await page.evaluate('window.hacked')).toBeUndefined()
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(markupPayload)
  await expect(page.getByText('follow me')).toHaveCount(links.length)
  await expect(page.getByRole('link', { name: 'follow me' })).toHaveCount(1)
  expect(JSON.parse(await page.locator('script[type="application/ld+json"]').textContent()).headline).toBe(
    markupPayload,
  )
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', markupPayload)
  expect(listElementTexts(await getSite().fetchText('/feed.xml'), 'title')).toEqual([
    markupPayload,
    markupPayload,
  ])
  expect(listElementTexts(await getSite().fetchText('/sitemap.xml'), 'loc')).toContain(
    `${getSite().url}/article/a%26b'%3Cc%3E`,
  )
})

test('an empty site shows empty-state messages', async ({ page }) => {
  await visitPage(page, getSite().url)
  for (const contentLabel of ['featured articles', 'news articles', 'learning resources']) {
    await expect(page.getByText(`No ${contentLabel} available at the moment.`)).toBeVisible()
  }
})
