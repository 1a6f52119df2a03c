import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { CachedPage } from './cached-page'
import { PageCache } from './page-cache'

const SMALL_CACHE_SIZES = { probationBytes: 20_000, protectedBytes: 200_000, seenKeyBytes: 20_000 }
const createPage = (status = 200) => new CachedPage(status, {}, Buffer.alloc(500), 10_000)

test('concurrent requests share one render', async () => {
  const cache = new PageCache()
  const render = vi.fn(async () => createPage())
  await Promise.all([cache.renderOnce('/', render), cache.renderOnce('/', render)])
  expect(render).toHaveBeenCalledOnce()
})

test('neither a 500 nor a page rendered from stale data is cached', async () => {
  const cache = new PageCache()
  const pendingRender = cache.renderOnce('/old', async () => createPage())
  cache.invalidate()
  await Promise.all([pendingRender, cache.renderOnce('/fault', async () => createPage(500))])
  expect([cache.get('/old'), cache.get('/fault')]).toEqual([undefined, undefined])
})

test('a flood of distinct URLs does not evict a protected page', async () => {
  const cache = new PageCache(SMALL_CACHE_SIZES)
  const home = await cache.renderOnce('/', async () => createPage())
  cache.get('/')
  for (let index = 0; index < 100; index += 1) await cache.renderOnce(`/${index}`, async () => createPage())
  expect([cache.get('/'), cache.get('/0')]).toEqual([home, undefined])
})

test('pages requested cyclically are retained, though they exceed the probation segment', async () => {
  const cache = new PageCache(SMALL_CACHE_SIZES)
  const paths = Array.from({ length: 50 }, (_, index) => `/${index}`)
  for (const path of [...paths, ...paths])
    await (cache.get(path) ?? cache.renderOnce(path, async () => createPage()))
  expect(paths.filter((path) => !cache.get(path))).toEqual([])
})

const TEXT = 'The same few words. '.repeat(2_000)
const createTextPage = () => new CachedPage(200, { 'content-type': 'text/html' }, Buffer.from(TEXT), 10_000)
const sendWithEncoding = (page, encoding) =>
  new Promise((end) =>
    page.send({ headers: { 'accept-encoding': encoding } }, { writeHead: () => ({ end }) }),
  )

test('a page is the same in every encoding, in any request order', async () => {
  const decoders = { br: brotliDecompressSync, gzip: gunzipSync, identity: (body) => body }
  const encodingBatch = fc.array(fc.constantFrom(...Object.keys(decoders)), { maxLength: 3 })
  const property = fc.asyncProperty(fc.array(encodingBatch, { maxLength: 4 }), async (batches) => {
    const page = createTextPage()
    for (const encodings of batches) {
      const texts = encodings.map(async (encoding) =>
        String(decoders[encoding](await sendWithEncoding(page, encoding))),
      )
      expect((await Promise.all(texts)).filter((text) => text !== TEXT)).toEqual([])
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})

test('pages use memory only for the requested encodings', async () => {
  const paths = ['/a', '/b', '/c', '/d']
  const listRetainedPaths = async (encoding) => {
    const cache = new PageCache({ ...SMALL_CACHE_SIZES, probationBytes: 100_000 })
    for (const path of paths)
      await sendWithEncoding(await cache.renderOnce(path, async () => createTextPage()), encoding)
    return paths.filter((path) => cache.get(path))
  }
  expect([await listRetainedPaths('br'), await listRetainedPaths('identity')]).toEqual([paths, ['/c', '/d']])
})
