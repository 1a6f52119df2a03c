import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import Sqlite from 'better-sqlite3'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { MINUTE } from '#core/lib/time'
import { createTemporaryPath, withSystemFields } from '#core/testing/catalog'
import { buildArticle, buildParagraph } from '../../e2e/support/documents'
import { Catalog } from './catalog'
import { findCorruption } from './corruption'
import { isServing } from './health'
import { CatalogReplica } from './replica'

const PAGE_BYTES = 4096
const DOCUMENTS = [
  buildArticle('a', { body: [buildParagraph('word '.repeat(3_000))] }),
  buildArticle('b'),
].map(withSystemFields)
afterEach(() => vi.useRealTimers())

function createCatalogFile() {
  const catalog = new Catalog(createTemporaryPath('catalog.sqlite'), 'test')
  catalog.applyChange({ documents: DOCUMENTS })
  catalog.markPopulated()
  catalog.close()
  return catalog.file
}

/** Zeroes the last page of `table` that has the type `pageType`. */
function zeroPage(file, table, pageType = 'leaf') {
  const sqlite = new Sqlite(file)
  const select = sqlite.prepare(
    'SELECT pageno FROM dbstat WHERE name = ? AND pagetype = ? ORDER BY path DESC',
  )
  const pageNumber = select.pluck().get(table, pageType)
  sqlite.close()
  writeFileSync(file, readFileSync(file).fill(0, (pageNumber - 1) * PAGE_BYTES, pageNumber * PAGE_BYTES))
}

/** The fake CMS waits for `cms.beforeResponse`, which a test replaces to make it fail or hang. */
function startReplica(file, options = {}) {
  const catalog = new Catalog(file, 'test')
  const cms = { documents: DOCUMENTS, beforeResponse: async () => {}, watcher: undefined }
  const query = (predicate) => cms.beforeResponse().then(() => cms.documents.filter(predicate))
  const replica = new CatalogReplica({
    catalog,
    workerFile: resolve('build/host/catalog-worker.js'),
    isCmsEmbedded: false,
    cms: {
      listRevisionsAfter: (id) => query(({ _id }) => _id > id),
      fetchDocuments: (ids) => query(({ _id }) => ids.includes(_id)),
      watchChanges(watcher) {
        cms.watcher = watcher
        setImmediate(watcher.onConnect)
        return () => {}
      },
    },
    onError() {},
    retryDelayMs: 5,
    ...options,
  })
  onTestFinished(() => replica.close().then(() => catalog.close()))
  const listIds = () =>
    catalog.articles
      .listSummaries({ now: new Date() }, { limit: 99 })
      .map(({ id }) => id)
      .sort()
  return { catalog, cms, replica, listIds }
}

const failRequest = () => Promise.reject(new Error('Service unavailable'))

function advanceClock() {
  vi.setSystemTime(Date.now() + MINUTE)
}

test.each([
  ['entries', 'leaf'],
  ['entries', 'overflow'],
  ['fullSearch_data', 'leaf'],
  ['slugsByAge', 'leaf'],
])(
  'the integrity check finds a zeroed page of %s (%s), and the catalog is rebuilt',
  async (table, pageType) => {
    const file = createCatalogFile()
    expect(findCorruption(file)).toBeUndefined()
    zeroPage(file, table, pageType)
    expect(findCorruption(file)).toBeTypeOf('string')
    const { catalog, replica, listIds } = startReplica(file)
    await replica.verifyIntegrity()
    await replica.waitUntilCurrent()
    expect([findCorruption(file), listIds(), catalog.isPopulated()]).toEqual([undefined, ['a', 'b'], true])
  },
)

test.each(['leaf', 'overflow'])(
  'a read of a zeroed %s page starts a rebuild, during which reads fail with 503',
  async (pageType) => {
    const file = createCatalogFile()
    zeroPage(file, 'entries', pageType)
    const { catalog, cms, replica, listIds } = startReplica(file)
    await replica.waitUntilCurrent()
    cms.beforeResponse = vi.fn(failRequest)
    expect(() => catalog.findEntry('article', 'a')).toThrow()
    await vi.waitFor(() => expect(cms.beforeResponse).toHaveBeenCalled())
    expect([replica.getHealth().status, isServing(replica.getHealth())]).toEqual(['rebuilding', false])
    expect(listIds).toThrow(expect.objectContaining({ status: 503 }))

    cms.beforeResponse = async () => {}
    await replica.waitUntilCurrent()
    expect([catalog.findEntry('article', 'a').title, replica.getHealth(), catalog.generation]).toEqual([
      'Story a',
      { status: 'ok' },
      1,
    ])
  },
)

test.each([
  ['a small write meets a zeroed page', 0, (file) => zeroPage(file, 'fullSearch_docsize'), () => {}],
  ['a write in the worker meets a zeroed page', 9, (file) => zeroPage(file, 'fullSearch_docsize'), () => {}],
  ['the file was deleted', 9, () => {}, (file) => rmSync(file)],
])('a deletion reaches readers when %s', async (_, extraIdCount, beforeStart, afterStart) => {
  const file = createCatalogFile()
  beforeStart(file)
  const { catalog, cms, replica, listIds } = startReplica(file)
  await replica.waitUntilCurrent()
  afterStart(file)
  cms.documents = DOCUMENTS.slice(0, 1)
  for (const id of ['b', ...Array(extraIdCount).keys()]) cms.watcher.onChange(String(id))
  await replica.waitUntilCurrent()
  expect([listIds(), catalog.generation]).toEqual([['a'], 1])
})

test('shutdown does not wait for a rebuild whose CMS is down', async () => {
  const { catalog, cms, replica } = startReplica(createCatalogFile())
  await replica.waitUntilCurrent()
  cms.beforeResponse = vi.fn(() => new Promise(() => {}))
  catalog.connection.onCorruption(new Error('malformed'))
  await vi.waitFor(() => expect(cms.beforeResponse).toHaveBeenCalled())
  await replica.close()
  expect(findCorruption(catalog.file)).toBeUndefined()
})

test.each([
  [false, 'stale', true],
  [true, 'stuck', false],
])(
  'with isCmsEmbedded %s, a failing CMS is reported as %s until it recovers',
  async (isCmsEmbedded, status, isHealthy) => {
    const onError = vi.fn()
    const { cms, replica } = startReplica(createCatalogFile(), { isCmsEmbedded, onError })
    await replica.waitUntilCurrent()
    cms.beforeResponse = failRequest
    cms.watcher.onChange('a')
    await vi.waitFor(() => expect(onError).toHaveBeenCalled())
    expect(replica.getHealth()).toEqual({ status: 'ok' })
    advanceClock()
    expect([replica.getHealth(), isServing(replica.getHealth())]).toMatchObject([
      { status, cause: 'cms' },
      isHealthy,
    ])
    cms.beforeResponse = async () => {}
    await vi.waitFor(() => expect(replica.getHealth()).toEqual({ status: 'ok' }))
  },
)

test('a hanging query, a disconnected listener, an empty dataset and a failing write are each reported', async () => {
  const { catalog, cms, replica } = startReplica(createCatalogFile())
  const getHealthLater = () => (advanceClock(), replica.getHealth())
  await replica.waitUntilCurrent()
  expect(getHealthLater()).toEqual({ status: 'ok' })

  const release = await new Promise((onRequest) => {
    cms.beforeResponse = () => new Promise(onRequest)
    cms.watcher.onChange('a')
  })
  expect(getHealthLater()).toMatchObject({ status: 'stale', cause: 'cms' })
  cms.beforeResponse = async () => {}
  release()
  await replica.waitUntilCurrent()

  cms.watcher.onDisconnect()
  expect(getHealthLater()).toMatchObject({ status: 'stale', cause: 'listener' })

  cms.documents = []
  cms.watcher.onConnect()
  await replica.waitUntilCurrent()
  expect(getHealthLater()).toMatchObject({ status: 'stale', cause: 'empty-dataset' })

  catalog.connection.execute((sqlite) => sqlite.pragma('query_only = ON'))
  cms.watcher.onChange('a')
  await replica.waitUntilCurrent()
  expect(getHealthLater()).toMatchObject({ status: 'stuck', cause: 'catalog' })
})

test('a deletion reaches readers while the database is down', async () => {
  const db = {
    insertInto() {
      throw new Error('Connection refused')
    },
  }
  const { cms, replica, listIds } = startReplica(createCatalogFile(), { db })
  await replica.waitUntilCurrent()
  cms.documents = DOCUMENTS.slice(0, 1)
  cms.watcher.onChange('b')
  await replica.waitUntilCurrent()
  expect(listIds()).toEqual(['a'])
})
