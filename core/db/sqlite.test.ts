import { open } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createTemporaryPath } from '#core/testing/catalog'
import { connectToSqlite } from './sqlite'

async function createDatabaseWithSyncSpy() {
  const db = connectToSqlite(createTemporaryPath('site.sqlite'))
  await db.schema.createTable('notes').addColumn('text', 'text').execute()
  const handle = await open(createTemporaryPath('other'), 'w')
  const datasync = vi.spyOn(Object.getPrototypeOf(handle), 'datasync')
  onTestFinished(async () => {
    datasync.mockRestore()
    await Promise.all([handle.close(), db.destroy()])
  })
  return { db, datasync }
}

const insertNote = (db) => db.insertInto('notes').values({ text: 'a' }).execute()
const listNotes = (db) => db.selectFrom('notes').selectAll().execute()

test.each([
  ['a statement', insertNote],
  [
    'a transaction',
    (db) =>
      db.transaction().execute((transaction) => insertNote(transaction).then(() => insertNote(transaction))),
  ],
])('%s neither resolves nor becomes readable until it is synced to disk', async (_, runWrite) => {
  const { db, datasync } = await createDatabaseWithSyncSpy()
  let resolveSync
  datasync.mockReturnValueOnce(new Promise((resolve) => (resolveSync = resolve)))
  const operations = [runWrite(db), listNotes(db)]
  await vi.waitFor(() => expect(datasync).toHaveBeenCalled())
  expect(await Promise.race([...operations, sleep(20, 'waiting')])).toBe('waiting')
  resolveSync()
  await Promise.all(operations)
  expect(datasync).toHaveBeenCalledOnce()
})

test('a write rejects if datasync fails, and the database stays usable', async () => {
  const { db, datasync } = await createDatabaseWithSyncSpy()
  datasync.mockRejectedValueOnce(new Error('EIO'))
  await expect(insertNote(db)).rejects.toThrow('EIO')
  await expect(insertNote(db)).resolves.toHaveLength(1)
})
