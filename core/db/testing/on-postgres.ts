// Runs a test file on PostgreSQL: each `openDatabase(':memory:')` in it gets a new database there instead.
import { afterAll, inject, vi } from 'vitest'
import { connectToDatabase, type Database } from '#core/db/database'
import { createTestDatabase } from './postgres-server'

// This file is evaluated for each test file, but a mock factory only once in a process.
const openDatabases: Database[] = (globalThis.openTestDatabases ??= [])
afterAll(() => Promise.all(openDatabases.splice(0).map((db) => db.destroy())))

/** The same properties get their full number of runs on SQLite, where a run is far cheaper. */
vi.mock('fast-check', async (importOriginal) => {
  const original = await importOriginal<typeof import('fast-check')>()
  const assert = (property, options) => original.assert(property, { ...options, numRuns: 3 })
  return { ...original, assert, default: { ...original.default, assert } }
})

vi.mock('#core/migrations/open-database', async (importOriginal) => {
  const original = await importOriginal<typeof import('#core/migrations/open-database')>()
  const openDatabase: typeof original.openDatabase = async (target, options) => {
    if (target !== ':memory:') return original.openDatabase(target, options)
    const { url, migrated } = inject('postgres')
    const db = connectToDatabase(await createTestDatabase(url, `template ${migrated}`))
    openDatabases.push(db)
    return db
  }
  return { ...original, openDatabase }
})
