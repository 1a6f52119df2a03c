import { writeFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openDatabase } from '#core/migrations/open-database'
import { createTemporaryPath, createTestContent, withSystemFields } from '#core/testing/catalog'
import { buildArticle } from '../../e2e/support/documents'
import { Catalog } from './catalog'
import { CatalogSync } from './sync'

/** Starts a sync against an in-memory CMS with a page size of 2. */
async function startSync(catalogDocuments, cmsDocuments) {
  const { catalog } = createTestContent(catalogDocuments)
  const cms = { documents: cmsDocuments.map(withSystemFields), down: false, watcher: undefined }
  const handleQuery = async (selectDocuments) =>
    cms.down ? Promise.reject(new Error('down')) : selectDocuments(cms.documents)
  const errors = []
  const sync = new CatalogSync({
    catalog,
    write: (change) => catalog.applyChange(change),
    db: await openDatabase(':memory:'),
    cms: {
      listRevisionsAfter: (id) =>
        handleQuery((documents) => documents.filter(({ _id }) => _id > id).slice(0, 2)),
      fetchDocuments: (ids) => handleQuery((documents) => documents.filter(({ _id }) => ids.includes(_id))),
      watchChanges(watcher) {
        cms.watcher = watcher
        setImmediate(watcher.onConnect)
        return () => {}
      },
    },
    onChange() {},
    onError: (error) => errors.push(error.message),
    retryDelayMs: 5,
  })
  onTestFinished(() => sync.stop())
  await sync.initialSync
  const listTitles = () =>
    catalog.articles
      .listSummaries({ now: new Date() }, { limit: 99 })
      .map(({ title }) => title)
      .sort()
  return { cms, titles: listTitles, errors, catalog }
}

test('a comparison adds, updates and removes across pages', async () => {
  const { titles: listTitles } = await startSync(
    ['a', 'b', 'cc', 'z'].map((id) => buildArticle(id)),
    [
      buildArticle('b', { title: 'New b', _rev: 'r2' }),
      buildArticle('c'),
      buildArticle('d'),
      buildArticle('e'),
    ],
  )
  expect(listTitles()).toEqual(['New b', 'Story c', 'Story d', 'Story e'])
})

test('an unexpectedly empty response does not clear the catalog', async () => {
  const { titles: listTitles, errors } = await startSync([buildArticle('a')], [])
  expect([listTitles(), errors]).toEqual([['Story a'], [expect.stringContaining('no documents')]])
})

test('changes made while the CMS or its listener was down are synced afterwards', async () => {
  const { cms, titles: listTitles, errors } = await startSync([], [buildArticle('a')])
  Object.assign(cms, { down: true, documents: [withSystemFields(buildArticle('b'))] })
  cms.watcher.onChange('b')
  await vi.waitFor(() => expect(errors).toContain('down'))
  expect(listTitles()).toEqual(['Story a'])
  cms.down = false
  await vi.waitFor(() => expect(listTitles()).toEqual(['Story b']))

  cms.documents.push(withSystemFields(buildArticle('c')))
  cms.watcher.onError(new Error('lost'))
  await vi.waitFor(() => expect(listTitles()).toEqual(['Story b', 'Story c']))
})

test('an invalid edit is reported until it is fixed', () => {
  const { catalog } = createTestContent([buildArticle('a'), buildArticle('a', { category: 'sport' })])
  expect(catalog.listProblems()).toMatchObject([{ id: 'a', message: expect.stringMatching(/^category: /) }])
  catalog.applyChange({ documents: [withSystemFields(buildArticle('a'))] })
  expect(catalog.listProblems()).toEqual([])
})

test('a corrupt catalog, or one of another CMS, is recreated', () => {
  const file = createTemporaryPath('catalog.sqlite')
  writeFileSync(file, 'not a database '.repeat(500))
  const reopenCatalog = (cmsName) => {
    const catalog = new Catalog(file, cmsName)
    const wasEmpty = catalog.isEmpty()
    catalog.applyChange({ documents: [withSystemFields(buildArticle('a'))] })
    catalog.close()
    return wasEmpty
  }
  expect(['one', 'one', 'other'].map(reopenCatalog)).toEqual([true, false, true])
})
