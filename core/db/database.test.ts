import Sqlite from 'better-sqlite3'
import { afterEach, expect, test, vi } from 'vitest'
import { MIGRATIONS } from '#core/migrations/index'
import { openDatabase } from '#core/migrations/open-database'
import { createTemporaryPath } from '#core/testing/catalog'
import { Lease } from './leases'
import { runMigrations } from './migrate'
import { consumeRateLimit } from './rate-limits'

afterEach(() => vi.useRealTimers())

const HOUR = 3_600_000
const createLease = (db, owner) => new Lease(db, { name: 'job', owner, durationMs: 100 })
const createNotesTable = ({ schema }) => schema.createTable('notes').addColumn('text', 'text').execute()

test('a failed migration is rolled back, and runs again', async () => {
  const db = await openDatabase(':memory:')
  const runFailingMigration = (transaction) =>
    createNotesTable(transaction).then(() => Promise.reject(new Error('power cut')))
  await expect(runMigrations(db, { ...MIGRATIONS, notes: runFailingMigration })).rejects.toThrow('power cut')
  await runMigrations(db, { ...MIGRATIONS, notes: createNotesTable })
  expect(await db.selectFrom('notes').selectAll().execute()).toEqual([])
})

test('a database from a newer release is rejected', async () => {
  const file = createTemporaryPath('site.sqlite')
  await runMigrations(await openDatabase(file), { ...MIGRATIONS, notes: createNotesTable })
  await expect(openDatabase(file)).rejects.toThrow(/newer release.*"notes"/)
})

test('no other process can write between the read and the write of a transaction', async () => {
  const file = createTemporaryPath('site.sqlite')
  const [db, otherConnection] = [await openDatabase(file), new Sqlite(file, { timeout: 0 })]
  const writeConcurrently = () => otherConnection.exec("insert into leases values ('other', 'b', '')")
  await db.transaction().execute(async (writer) => {
    await writer.selectFrom('leases').selectAll().execute()
    expect(writeConcurrently).toThrow(/locked/)
    expect(await createLease(writer, 'a').acquire()).toBe(true)
  })
  const readTransaction = db.transaction().setAccessMode('read only')
  await readTransaction.execute(async () => expect(writeConcurrently).not.toThrow())
})

test('a rate limit allows maxCount uses per window, and then resets', async () => {
  const db = await openDatabase(':memory:')
  const allowed = []
  for (const time of [0, 1, 2, 999, 1_000, 1_001, 1_002])
    allowed.push(await consumeRateLimit(db, { key: 'k', maxCount: 2, windowMs: 1_000 }, new Date(time)))
  expect(allowed).toEqual([true, true, false, false, true, true, false])
})

test('a rate limit that was reached while the clock was ahead lasts one window', async () => {
  const db = await openDatabase(':memory:')
  const allowed = []
  for (const time of [HOUR, 0, 999, 1_000])
    allowed.push(await consumeRateLimit(db, { key: 'k', maxCount: 1, windowMs: 1_000 }, new Date(time)))
  expect(allowed).toEqual([true, false, false, true])
})

test('a lease has one owner until it expires', async () => {
  const db = await openDatabase(':memory:')
  vi.useFakeTimers({ toFake: ['Date', 'performance'] })
  const [a, b] = [createLease(db, 'a'), createLease(db, 'b')]
  const results = []
  for (const [lease, delayMs] of [
    [a, 0],
    [b, 50],
    [a, 40],
    [b, 60],
    [b, 40],
    [a, 10],
  ]) {
    vi.advanceTimersByTime(delayMs)
    results.push(await lease.acquire())
  }
  expect(results).toEqual([true, false, true, false, true, false])
})

test.each([
  ['passes on once its owner has died', false, [false, false, true]],
  ['stays with an owner that renews it', true, [false, false, false]],
])('a lease that was written by a clock an hour ahead %s', async (_name, isRenewed, expected) => {
  const db = await openDatabase(':memory:')
  vi.useFakeTimers({ toFake: ['Date', 'performance'] })
  const [skewedLease, correctLease] = [createLease(db, 'a'), createLease(db, 'b')]
  const results = []
  for (let attempt = 0; attempt < 3; attempt += 1) {
    vi.setSystemTime(Date.now() + HOUR)
    if (attempt === 0 || isRenewed) await skewedLease.acquire()
    vi.setSystemTime(Date.now() - HOUR)
    results.push(await correctLease.acquire())
    vi.advanceTimersByTime(60)
  }
  expect(results).toEqual(expected)
})
