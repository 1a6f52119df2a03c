import { expect, test } from 'vitest'
import { runMigrations } from '#core/db/migrate'
import { setUpImportSite } from '#core/imports/testing/site'
import { MIGRATIONS } from '#core/migrations/index'
import { createTestContent } from '#core/testing/catalog'
import { deleteRetiredSourceDocuments } from './retired-sources'
import { listSources } from './status'

const site = setUpImportSite()
const createSource = (_id, source) => ({
  _id,
  _type: 'threatSource',
  title: 'T',
  source,
  url: 'https://data.example/',
})

test('an upgrade deletes the rows of the retired source, and no others', async () => {
  const { db } = site
  for (const id of ['threatcluster', 'kev']) {
    await db.insertInto('sourceStates').values({ id, revision: '1' }).execute()
    await db
      .insertInto('sourceParts')
      .values({ source: id, revision: '1', part: 'all', text: '[]' })
      .execute()
  }
  await db.deleteFrom('migrations').where('name', '=', 'retired-sources').execute()
  await runMigrations(db, MIGRATIONS)
  expect(await db.selectFrom('sourceStates').select('id').execute()).toEqual([{ id: 'kev' }])
  expect(await db.selectFrom('sourceParts').select('source').execute()).toEqual([{ source: 'kev' }])
})

test('its CMS documents are never fetched, and are deleted with their drafts', async () => {
  const documents = [
    createSource('a', 'threatcluster'),
    createSource('drafts.a', 'threatcluster'),
    createSource('b', 'kev'),
  ]
  expect(listSources(createTestContent(documents).catalog).map(({ id }) => id)).toEqual(['kev'])
  for (const document of documents) await site.client.create(document)
  await deleteRetiredSourceDocuments(site.client)
  expect(await site.client.fetch('*[_type == "threatSource"]._id', {}, { perspective: 'raw' })).toEqual(['b'])
})
