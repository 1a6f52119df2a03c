import { rmSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { handleQuery } from '#lake/query/handle-query'
import { createTemporaryDirectory } from '#lake/testing/test-lake'
import { indexExpressions } from './computed-columns'
import { openStore } from './open-store'
import { DATABASE_FILE } from './store'
import { INITIAL_SCHEMA_SQL } from './tables'

const INSERT_SQL = `INSERT INTO documents (id, published_id, layer, type, updated_at, head)
  VALUES (@_id, @_id, 0, 'post', '', @head)`

function insertRow(database, _id, fields) {
  return database.prepare(INSERT_SQL).run({ _id, head: JSON.stringify({ _id, _type: 'post', ...fields }) })
}

function openVersion1Store() {
  const directory = createTemporaryDirectory()
  const legacyDatabase = new Database(join(directory, DATABASE_FILE))
  legacyDatabase.exec(
    `${INITIAL_SCHEMA_SQL}; CREATE INDEX sorted_by_title ON documents (type, head ->> '$.title'); PRAGMA user_version = 1`,
  )
  insertRow(legacyDatabase, 'a', { title: 'Zebra', image: { media: { _ref: 'photo-1' } } })
  const { lastInsertRowid } = insertRow(legacyDatabase, 'b', { title: 'apple', body: {} })
  legacyDatabase
    .prepare('INSERT INTO bodies VALUES (?, ?)')
    .run(lastInsertRowid, '{"body":["Phishing season"]}')

  const store = openStore({ directory, publicUrl: 'http://lake.test' })
  indexExpressions(store, ['lower(title)'])
  onTestFinished(() => {
    legacyDatabase.close()
    store.close()
    rmSync(directory, { recursive: true })
  })
  const runQuery = (query, isLookupOnly = false) =>
    JSON.parse(
      String(
        handleQuery(store, { userId: '', apiVersion: '1', search: { query }, timeoutMs: 5000, isLookupOnly }),
      ),
    ).result
  return { store, ask: runQuery }
}

test('migrating a version 1 lake creates and backfills the new indexes', () => {
  const { store, ask: runQuery } = openVersion1Store()
  expect(runQuery('* | order(lower(title))._id')).toEqual(['b', 'a'])
  expect(runQuery('*[lower(title) == "zebra"]._id', true)).toEqual(['a'])
  expect(runQuery('*[image.media._ref match "photo"]._id')).toEqual(['a'])
  expect(runQuery('*[body match "p*"]._id')).toEqual(['b'])
  expect(store.listValues("SELECT name FROM sqlite_schema WHERE name GLOB 'sorted*'")).toEqual([])
})

test('rejects indexing an expression that depends on more than the stored document', () => {
  const { store } = openVersion1Store()
  for (const text of ['author->name', 'lower(_id)', 'now()'])
    expect(() => indexExpressions(store, [text])).toThrow('cannot be indexed')
})
