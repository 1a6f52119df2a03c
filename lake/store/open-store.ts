import Database from 'better-sqlite3'
import { MIGRATIONS } from './migrations'
import { Store, type StoreLocation } from './store'

const FORMAT_VERSION = MIGRATIONS.length

function getFormatVersion(database: Database.Database): number {
  return Number(database.pragma('user_version', { simple: true }))
}

/** Returns the number of the first migration that an older lake still needs. */
export function findPendingMigration(database: Database.Database): number | undefined {
  const version = getFormatVersion(database)
  return version > 0 && version < FORMAT_VERSION ? version + 1 : undefined
}

export function findFormatError(database: Database.Database): string | undefined {
  const version = getFormatVersion(database)
  if (version <= FORMAT_VERSION) return undefined
  return `The lake was written by a newer release (format ${version}; this one reads up to ${FORMAT_VERSION}). Upgrade to open it.`
}

/** Opens the database and runs the pending migrations. Throws if a newer release wrote it. */
export function openStore(location: StoreLocation): Store {
  const store = new Store(location)
  const formatError = findFormatError(store.database)
  if (formatError) {
    store.close()
    throw new Error(formatError)
  }
  if (getFormatVersion(store.database) === FORMAT_VERSION) return store
  store.write(() => {
    // Another process may have acquired the write lock first.
    for (const migration of MIGRATIONS.slice(getFormatVersion(store.database))) migration(store)
    store.executeScript(`PRAGMA user_version = ${FORMAT_VERSION}`)
  })
  return store
}
