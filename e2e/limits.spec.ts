import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { pack } from 'tar-stream'
import WebSocket from 'ws'
import { buildGhostExport, buildGhostPost, buildWxr, buildWxrItem } from './support/export-builders'
import { expect, setUpTestSite, test } from './support/fixtures'

/** The heap limit also applies to CLI commands. */
const getSite = setUpTestSite({ settings: { NODE_OPTIONS: '--max-old-space-size=160' } })

const MIB = 2 ** 20
const [QUERY_PATH, MUTATE_PATH] = ['query', 'mutate'].map((name) => `/lake/v1/data/${name}/production`)
const buildLongString = (length: number) => 'x'.repeat(length)
const buildNestedJson = (depth: number) => '['.repeat(depth) + ']'.repeat(depth)
/** Returns a small gzip buffer that decompresses to `prefix` plus `sizeMib` MiB. */
const buildGzipBomb = (prefix: string, sizeMib: number) =>
  Buffer.concat([gzipSync(prefix), ...Array(sizeMib).fill(gzipSync(Buffer.alloc(MIB, ' ')))])

/** Returns the response's status and body text. If `isLeftOpen`, the response must arrive before the request ends. */
async function sendRequest(method: string, path: string, body = '', headers = {}, isLeftOpen = false) {
  const authorization = `Bearer ${await getSite().getToken('admin')}`
  const clientRequest = request(getSite().url + path, {
    method,
    agent: false,
    headers: { authorization, ...headers },
  })
  if (isLeftOpen) clientRequest.write(body)
  else clientRequest.end(body)
  const [response] = await once(clientRequest, 'response')
  clientRequest.on('error', () => {})
  return `${response.statusCode} ${response.statusMessage} ${await text(response).finally(() => clientRequest.destroy())}`
}

const sendGet = (path: string, headers?) => sendRequest('GET', path, '', headers)
const sendPost = (path: string, body) =>
  sendRequest('POST', path, typeof body === 'string' ? body : JSON.stringify(body))
const postWithContentLength = (path: string, size: number) =>
  sendRequest('POST', path, 'x', { 'content-length': size }, true)
const postUnfinishedBody = (path: string, size: number) =>
  sendRequest('POST', path, buildLongString(size), {}, true)

async function sendOversizedSocketMessage(path: string) {
  const headers = { authorization: `Bearer ${await getSite().getToken('admin')}` }
  const socket = new WebSocket(getSite().url.replace('http', 'ws') + path, { headers })
  await once(socket, 'open')
  socket.send(buildLongString(65 * 1024))
  return String((await once(socket, 'close'))[0])
}

async function runFileCommand(command: string, content: string | Buffer) {
  const [file, DATA_DIR] = ['file', 'data'].map((name) => join(getSite().dataDir, `${name}-${Math.random()}`))
  writeFileSync(file, content)
  const { stdout, stderr } = await getSite().runCommand([command, file], { settings: { DATA_DIR } })
  expect(stderr).not.toMatch(/^\s+at /m)
  return stdout + stderr
}

/** Returns the start of a gzipped tarball whose first entry declares `size` bytes. */
async function buildTarHeader(name: string, size: number) {
  const tar = pack()
  tar.entry({ name, size }).write('x')
  for await (const headerChunk of tar.on('error', () => {})) return gzipSync(headerChunk)
}

const LIMIT_CASES: Record<string, [() => Promise<string>, RegExp]> = {
  headers: [() => sendGet('/', { cookie: buildLongString(17_000) }), /^431 /],
  address: [() => sendGet(`/news?search=${buildLongString(17_000)}`), /^431 /],
  method: [() => sendRequest('TRACE', '/'), /^405 .*TRACE/],
  search: [() => sendGet(`/api/articles/search/${buildLongString(201)}`), /^400 .*200 characters/],
  'form, by its stated length': [() => postWithContentLength('/contact', 2 ** 40), /^413 .*128 kB/],
  'form that never ends': [() => postUnfinishedBody('/login', 129 * 1024), /^413 .*128 kB/],
  'public JSON': [() => postUnfinishedBody('/api/newsletter/subscribe', 129 * 1024), /^413 .*128 kB/],
  'public JSON, nested': [
    () => sendPost('/api/cyber-assessments/results', buildNestedJson(60_000)),
    /^400 .*invalid_input/,
  ],
  'staff JSON': [() => postUnfinishedBody('/staff/api/team', 65 * 1024), /^413 .*64 kB/],
  'staff body that no handler reads': [
    () => postUnfinishedBody('/staff/api/sources/kev/fetch', 65 * 1024),
    /^413 .*64 kB/,
  ],
  'staff JSON, nested': [() => sendPost('/staff/api/team', buildNestedJson(30_000)), /^400 .*invalid_input/],
  'subscriber list': [
    () => postWithContentLength('/staff/api/audience/subscribers/import', 33 * MIB),
    /^413 .*32 MB/,
  ],
  'import in the Studio': [
    () => postWithContentLength('/staff/api/imports?name=x', 1025 * MIB),
    /^413 .*1024 MB/,
  ],
  'query text': [() => sendPost(QUERY_PATH, { query: buildLongString(300_001) }), /^413 .*300000 characters/],
  'query, nested': [() => sendPost(QUERY_PATH, { query: buildNestedJson(2_000) }), /^4\d\d .*nested/],
  'ids in a path': [() => sendGet(`/lake/v1/data/doc/production/${'a,'.repeat(1_001)}a`), /^413 .*1000 ids/],
  'mutation body': [() => postWithContentLength(MUTATE_PATH, 33 * MIB), /^413 .*32 MiB/],
  'mutation, nested': [() => sendPost(MUTATE_PATH, buildNestedJson(15_000_000)), /^400 .*64 levels/],
  'mutation of empty objects': [
    () => sendPost(MUTATE_PATH, `[${'{},'.repeat(10_000_000)}{}]`),
    /^413 .*2000000 objects/,
  ],
  'mutation, wide': [
    () => sendPost(MUTATE_PATH, { mutations: Array(100_001).fill(0) }),
    /^400 .*100000 items/,
  ],
  document: [
    () =>
      sendPost(MUTATE_PATH, { mutations: [{ create: { _type: 'tip', title: buildLongString(8 * MIB) } }] }),
    /^413 .*8 MiB/,
  ],
  'picture upload': [
    () => postWithContentLength('/lake/v1/assets/images/production', 33 * MIB),
    /^413 .*32 MiB/,
  ],
  'picture’s pixels': [
    () =>
      sendPost(
        '/lake/v1/assets/images/production',
        '<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="9000"/>',
      ),
    /^413 .*64 megapixels/,
  ],
  'file upload': [
    () => postWithContentLength('/lake/v1/assets/files/production', 513 * MIB),
    /^413 .*512 MiB/,
  ],
  'stream socket': [() => sendOversizedSocketMessage('/lake/streams'), /^1009$/],
  'presence socket': [() => sendOversizedSocketMessage('/lake/v1/socket/production'), /^1009$/],
  'feed, unzipped': [
    () => runFileCommand('import', buildGzipBomb('<rss version="2.0"><channel>', 300)),
    /limit of 20 MB/,
  ],
  'Sanity export, one line': [
    () => runFileCommand('import', buildGzipBomb('{"_type":"tip","_id":"', 300)),
    /line of more than 16 MB/,
  ],
  'Sanity tarball': [
    async () => runFileCommand('import', await buildTarHeader('data.ndjson', 2 ** 32)),
    /unpacks to more than 256 MB/,
  ],
  'WordPress post, nested': [
    () =>
      runFileCommand('import', buildWxr([buildWxrItem(1, { 'content:encoded': '<div>'.repeat(50_000) })])),
    /nested/,
  ],
  'Ghost export, nested': [
    () =>
      runFileCommand(
        'import',
        buildGhostExport({ posts: [buildGhostPost('a', { x: 0 })] }).replace(
          '"x":0',
          `"x":${buildNestedJson(100_000)}`,
        ),
      ),
    /nested more than 64/,
  ],
  'backup’s manifest': [
    async () => runFileCommand('restore', await buildTarHeader('manifest.json', 65e6)),
    /manifest is larger than 64 MB/,
  ],
  'backup, unpacked': [
    async () => runFileCommand('restore', await buildTarHeader('site.sqlite', 2 ** 50)),
    /not restored: it needs \d+ MB/,
  ],
}

test('each input over its limit is rejected with a message, under a heap limit, and the site stays available', async () => {
  // A client that disconnects mid-request must not be logged as an internal error either.
  const abortedRequest = request(`${getSite().url}/contact`, { method: 'POST' }).on('error', () => {})
  abortedRequest.write('x', () => abortedRequest.destroy())
  for (const [caseName, [sendInput, expectedPattern]] of Object.entries(LIMIT_CASES)) {
    expect.soft(await sendInput().catch(String), caseName).toMatch(expectedPattern)
    expect((await getSite().sendRequest('/healthz')).status, caseName).toBe(200)
  }
  expect(await sendGet(`${QUERY_PATH}?query=1`)).toMatch(/^200 /)
  expect(getSite().output).not.toContain('"level":50')
})
