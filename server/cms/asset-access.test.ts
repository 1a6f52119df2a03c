import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { insertAccount } from '#core/auth/accounts'
import { createApiToken } from '#core/auth/api-tokens'
import { getFileUrl, getPortableImageUrl, toImageView, WIDE_ASPECT_RATIO } from '#core/catalog/assets'
import { buildEmailMessage } from '#core/email/build-message'
import { createAssetAuthorizer } from '#core/features/assets/access'
import { createShareLink } from '#core/features/preview/share-links'
import { PreviewRenderer } from '#server/features/preview/preview-renderer'
import { openRuntime } from '#server/runtime'
import { parseSettings } from '#server/settings'
import { buildImageSources } from '#web/ui/image-urls'
import { openHostedCms } from './hosted'

vi.mock('./starter', () => ({ addStarterContent: async () => {} }))

const LEFT_HALF_CROP = { top: 0, bottom: 0, left: 0, right: 0.5 }
const dataDirectory = mkdtempSync(join(tmpdir(), 'cybersafe-'))
const servers = []
let runtime, client, origin, token
let uploadCount = 0

async function serveLake({ lake }) {
  const server = createServer(lake.handle).listen(0, '127.0.0.1')
  servers.push(server)
  await once(server, 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

beforeAll(async () => {
  runtime = await openRuntime(parseSettings({ DATA_DIR: dataDirectory, SOURCES: 'off' }))
  client = runtime.cms.client
  origin = await serveLake(runtime.cms)
  token = await createApiToken(runtime.db, { name: 'test', role: 'writer' })
})

afterAll(async () => {
  for (const server of servers) server.close().closeAllConnections()
  await runtime.close()
  rmSync(dataDirectory, { recursive: true })
})

/** Uploads a unique image, 200 px wide: red on the left and blue on the right. */
async function uploadImage(crop?) {
  const height = 100 + uploadCount++
  const half = { create: { width: 100, height, channels: 3, background: 'red' } }
  const png = await sharp(half).extend({ right: 100, background: 'blue' }).png().toBuffer()
  const { _id, path } = await client.assets.upload('image', png)
  return { path: `/lake/${path}`, image: { _type: 'image', alt: 'Flag', asset: { _ref: _id }, crop } }
}

function createArticle(_id, fields) {
  const slug = { current: _id.replace('drafts.', '') }
  const body = [{ _type: 'block', children: [{ _type: 'span', text: 'Text' }] }]
  return client.create({
    _id,
    _type: 'article',
    title: 'Title',
    slug,
    category: 'news',
    publishedAt: '2020-01-01T00:00:00Z',
    body,
    ...fields,
  })
}

const waitForCatalog = (id, isPresent = true) =>
  vi.waitFor(() => expect(runtime.catalog.findEntry('article', id) !== undefined).toBe(isPresent), 10_000)

function sendRequest(url, init?, baseUrl = origin) {
  const { pathname, search } = new URL(url, baseUrl)
  return fetch(baseUrl + pathname + search, init)
}

/** Returns 'whole' if the response has blue pixels, 'cropped' if it has none, or else its status. */
async function getVisibility(url, init?, baseUrl?) {
  const response = await sendRequest(url, init, baseUrl)
  if (!response.ok) return response.status
  const { channels } = await sharp(Buffer.from(await response.arrayBuffer())).stats()
  return channels[2].max > 100 ? 'whole' : 'cropped'
}

test('an uncropped image is public, with any parameters, from the moment of publication until deletion', async () => {
  const { path, image } = await uploadImage()
  expect(await getVisibility(path)).toBe(404)
  await createArticle('plain', { image })
  for (const search of ['', '?w=50&fm=webp', '?rect=150,0,20,20'])
    expect(await getVisibility(path + search)).toBe('whole')

  await waitForCatalog('plain')
  await client.delete('plain')
  await waitForCatalog('plain', false)
  for (const search of ['', '?w=50&fm=webp']) expect(await getVisibility(path + search)).toBe(404)
})

test('no URL of a cropped image reveals more than the crop', async () => {
  const { path, image } = await uploadImage(LEFT_HALF_CROP)
  await createArticle('cropped', { body: [image] })
  const searches = [
    '',
    '?dl=a.png',
    '/name.png',
    '?w=50',
    '?rect=0,0,101,50',
    '?rect=0,0,9,9&rect=0,0,200,100',
    '?flip=h',
    '?w=9&h=9&fit=crop&crop=right',
    '?signature=0',
    '?preview-link=0',
  ]
  for (const search of searches) expect(await getVisibility(path + search), search).toBe('cropped')
  expect(await getVisibility(`${path}?rect=100,0,50,50`)).toBe(404)
  const redirect = await sendRequest(path, { redirect: 'manual' })
  expect([redirect.status, redirect.headers.get('cache-control')]).toEqual([302, 'no-store'])
})

test('only the URLs that the site generates have priority', async () => {
  const { image } = await uploadImage(LEFT_HALF_CROP)
  await createArticle('priority', { image })
  const authorize = createAssetAuthorizer(runtime.getSiteContext, client)
  const hasPriority = async (url) => {
    const search = Object.fromEntries(new URL(url, origin).searchParams)
    return (
      await authorize({ assetId: image.asset._ref, region: { left: 0, top: 0, width: 9, height: 9 }, search })
    ).hasPriority
  }
  const imageView = toImageView(runtime.cms.assets, image, WIDE_ASPECT_RATIO)
  const { src } = buildImageSources(imageView)
  const urls = [
    src,
    getPortableImageUrl(origin, imageView),
    `${src}&blur=9`,
    src.replace(/rect=[\d,]+/, 'rect=0,0,9,9'),
  ]
  expect(await Promise.all(urls.map(hasPriority))).toEqual([true, true, false, false])
})

test.each([
  ['a draft', (fields) => createArticle('drafts.unpublished', fields)],
  ['a release version', (fields) => createArticle('versions.r1.unreleased', fields)],
  ['an invalid article', (fields) => createArticle('invalid', { ...fields, title: 7 })],
  [
    'an unsent issue',
    ({ image, ...fields }) =>
      client.create({ _type: 'newsletterIssue', title: 'Issue', ...fields, body: [image] }),
  ],
  [
    'an embargoed article',
    (fields) =>
      createArticle('embargoed', { ...fields, publishedAt: '2999-01-01T00:00:00Z' }).then(() =>
        waitForCatalog('embargoed'),
      ),
  ],
])('the assets of %s need a token, and no shared cache may store them', async (name, createDocument) => {
  const { path, image } = await uploadImage(LEFT_HALF_CROP)
  const file = await client.assets.upload('file', Buffer.from(name))
  await createDocument({ image, attachment: { _type: 'file', asset: { _ref: file._id } } })
  const headers = { authorization: `Bearer ${token}` }
  expect(await getVisibility(path, { headers })).toBe('whole')
  for (const url of [path, `${path}?rect=0,0,50,50`, file.url]) {
    expect((await sendRequest(url, { headers })).headers.get('cache-control')).toBe('private, no-cache')
    expect((await sendRequest(url)).status).toBe(404)
    expect(
      (await sendRequest(url, { method: 'HEAD', headers: { authorization: 'Bearer wrong' } })).status,
    ).toBe(404)
  }
})

test('a published document of a custom type makes its assets public', async () => {
  const { path, image } = await uploadImage()
  await client.create({ _type: 'gallery', images: [image] })
  expect(await getVisibility(path)).toBe('whole')
})

test('a draft link grants the crop and the files of its own draft, until it is revoked', async () => {
  const [ownUpload, otherUpload] = [await uploadImage(LEFT_HALF_CROP), await uploadImage()]
  const file = await client.assets.upload('file', Buffer.from('audio'), { filename: 'a.mp3' })
  await createArticle('drafts.shared', { image: ownUpload.image, attachment: { asset: { _ref: file._id } } })
  await createArticle('drafts.other', { image: otherUpload.image })
  const staff = await insertAccount(runtime.db, { email: 'editor@example.org', role: 'editor' })
  const link = new URL(await createShareLink(runtime.getSiteContext(), staff.id, 'article', 'shared'))
  const page = await new PreviewRenderer(runtime).handleRequest(
    link.searchParams,
    {},
    async ({ content: { assets } }) =>
      Response.json([toImageView(assets, ownUpload.image).url, getFileUrl(assets, `${file.sha1hash}.mp3`)]),
  )
  const [imageUrl, audioUrl] = await page.json()

  expect(await getVisibility(imageUrl)).toBe('cropped')
  expect((await sendRequest(audioUrl)).headers.get('cache-control')).toBe('private, no-cache')
  expect(await getVisibility(ownUpload.path + link.search)).toBe('cropped')
  expect(await getVisibility(otherUpload.path + link.search)).toBe(404)
  await runtime.db.deleteFrom('shareLinks').execute()
  expect(await getVisibility(imageUrl)).toBe(404)
})

test('the image URL in an email message works without a document, only for its own asset and rect', async () => {
  const [ownUpload, otherUpload] = [await uploadImage(LEFT_HALF_CROP), await uploadImage()]
  const renderUrl = async () => {
    const { html } = await buildEmailMessage(runtime.getSiteContext(), {
      subject: 'Test',
      blocks: [ownUpload.image],
    })
    return new URL(/<img src="([^"]+)"/.exec(html)[1].replaceAll('&amp;', '&'))
  }
  const url = await renderUrl()
  expect(await renderUrl()).toEqual(url)
  expect(await getVisibility(url)).toBe('cropped')
  expect(await getVisibility(otherUpload.path + url.search)).toBe(404)
  url.searchParams.delete('rect')
  expect(await getVisibility(url)).toBe(404)
})

test('the unsigned URLs of an issue work once it has been sent', async () => {
  const { path, image } = await uploadImage(LEFT_HALF_CROP)
  const issueSnapshot = JSON.stringify({ title: 'Issue', blocks: [image] })
  const counts = { total: 1, queued: 1, sent: 0, refused: 0 }
  const row = { id: 'issue', state: 'stopped', title: 'Issue', fields: '{}', route: 'smtp', sendAt: '2020' }
  await runtime.db
    .insertInto('issues')
    .values({ ...row, ...counts, edition: issueSnapshot })
    .execute()
  const url = getPortableImageUrl(origin, toImageView(runtime.cms.assets, image))
  expect(await getVisibility(url)).toBe(404)
  await runtime.db.updateTable('issues').set({ sent: 1 }).execute()
  expect([await getVisibility(url), await getVisibility(path)]).toEqual(['cropped', 'cropped'])
})

test('a node that relays to this lake enforces the same access, and reads private assets with its token', async () => {
  const { path, image } = await uploadImage(LEFT_HALF_CROP)
  const node = openHostedCms(
    parseSettings({ SANITY_PROJECT_ID: 'local', SANITY_API_HOST: `${origin}/lake`, SANITY_TOKEN: token }),
  )
  const nodeOrigin = await serveLake(node)
  expect(await getVisibility(path, {}, nodeOrigin)).toBe(404)
  expect((await node.readAsset(path)).status).toBe(200)
  await createArticle('relayed', { image })
  expect(await getVisibility(path, {}, nodeOrigin)).toBe('cropped')
})
