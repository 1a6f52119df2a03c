import { sql } from 'kysely'
import { expect, inject, onTestFinished, test } from 'vitest'
import { openDatabase } from '#core/migrations/open-database'
import { createTemporaryPath } from '#core/testing/catalog'
import { findFreePort } from '#core/testing/free-port'
import { copyTables, listTableNames } from './copy-tables'
import { isPostgres } from './database'
import { consumeRateLimit } from './rate-limits'
import { createTestDatabase, runSql } from './testing/postgres-server'

const { url: SERVER_URL } = inject('postgres')

async function openTestDatabase(target) {
  const db = await openDatabase(target)
  onTestFinished(() => db.destroy())
  return db
}

const buildDerivedRow = (subject) => ({ subject, version: '1', value: '1' })

async function readAllRows(db) {
  const rows = {}
  for (const table of await listTableNames(db))
    rows[table] = (await db.selectFrom(table).selectAll().execute()).map((row) => JSON.stringify(row)).sort()
  return rows
}

test('text order, counts, empty lists and NUL characters behave as in SQLite', async () => {
  const db = await openDatabase(':memory:')
  expect(isPostgres(db)).toBe(true)
  const subjects = ['B', 'a-z', 'a.b', 'aa', 'é']
  await db.insertInto('derived').values(subjects.toReversed().map(buildDerivedRow)).execute()
  const query = db.selectFrom('derived')
  expect(await query.selectAll().orderBy('subject').execute()).toEqual(subjects.map(buildDerivedRow))
  expect(await query.select(({ fn }) => fn.countAll().as('count')).execute()).toEqual([{ count: 5 }])
  expect(await query.selectAll().where('subject', 'in', []).execute()).toEqual([])
  expect(await query.selectAll().where('subject', '=', 'a\0a').execute()).toEqual([])
})

test('concurrent nodes migrate once, share a rate limit and serialize their transactions', async () => {
  const url = await createTestDatabase(SERVER_URL)
  const nodes = await Promise.all([openTestDatabase(url), openTestDatabase(url), openTestDatabase(url)])
  const connections = [...nodes, ...nodes, ...nodes]
  const allowed = await Promise.all(
    connections.map((db) => consumeRateLimit(db, { key: 'k', maxCount: 4, windowMs: 60_000 })),
  )
  expect(allowed.filter(Boolean)).toHaveLength(4)

  const insertNextRow = async (db) => {
    const { length } = await db.selectFrom('derived').selectAll().execute()
    await db
      .insertInto('derived')
      .values(buildDerivedRow(String(length)))
      .execute()
  }
  await Promise.all(connections.map((db) => db.transaction().execute(insertNextRow)))
  expect(await nodes[0].selectFrom('derived').selectAll().execute()).toHaveLength(9)
})

test('a connection terminated during a transaction fails only that transaction', async () => {
  const db = await openDatabase(':memory:')
  const terminatedTransaction = db.transaction().execute(async (transaction) => {
    await transaction.insertInto('derived').values(buildDerivedRow('lost')).execute()
    const { rows } = await sql`select pg_backend_pid() as pid`.execute(transaction)
    await runSql(SERVER_URL, `select pg_terminate_backend(${rows[0].pid}, 5000)`)
  })
  await expect(terminatedTransaction).rejects.toThrow()
  expect(await db.selectFrom('derived').selectAll().execute()).toEqual([])
})

test('copyTables round-trips every row through PostgreSQL, and replaces existing rows', async () => {
  const [sourceDb, postgresDb, targetDb] = [
    await openTestDatabase(createTemporaryPath('a')),
    await openDatabase(':memory:'),
    await openTestDatabase(createTemporaryPath('b')),
  ]
  const account = {
    id: 'z',
    email: 'z@example.com',
    name: 'Zoë 🛡',
    role: 'admin',
    passwordHash: '',
    createdAt: '',
  }
  await sourceDb.insertInto('staff').values(account).execute()
  await sourceDb
    .insertInto('authenticators')
    .values({ staffId: 'z', secret: 's', lastStep: 2 ** 40 })
    .execute()
  await sourceDb.insertInto('sourceStates').values({ id: 'kev', count: null }).execute()
  await sourceDb
    .insertInto('derived')
    .values(Array.from({ length: 450 }, (_, n) => buildDerivedRow(`n${n}`)))
    .execute()
  await postgresDb.insertInto('derived').values(buildDerivedRow('earlier')).execute()

  expect(await copyTables(sourceDb, postgresDb)).toMatchObject({ staff: 1, authenticators: 1, derived: 450 })
  await copyTables(postgresDb, targetDb)
  expect(await readAllRows(targetDb)).toEqual(await readAllRows(sourceDb))
})

test('an unusable database is rejected with the cause, and without the password', async () => {
  const buildInvalidUrl = (overrides) => Object.assign(new URL(SERVER_URL), overrides).href
  const latin1Url = await createTestDatabase(SERVER_URL, "template template0 encoding 'LATIN1'")
  for (const [url, cause] of [
    [buildInvalidUrl({ password: 'hunter2' }), /password/],
    [buildInvalidUrl({ pathname: '/missing' }), /"missing" does not exist/],
    [buildInvalidUrl({ password: 'hunter2', port: await findFreePort() }), /ECONNREFUSED/],
    [latin1Url, /UTF-8/],
  ]) {
    const { message } = await openDatabase(url).catch((error) => error)
    expect(message).toMatch(/^The database of DATABASE_URL cannot be used: (?!.*hunter2)/)
    expect(message).toMatch(cause)
  }
})
