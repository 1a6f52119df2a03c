import { existsSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { findAssetPath, getAssetFilePath } from './assets/asset-names'
import { findFormatError, findPendingMigration } from './store/open-store'
import { DATABASE_FILE } from './store/store'
import type { LakeDocument } from './types'

export { DATABASE_FILE }

function withReadOnlyDatabase<Result>(
  directory: string,
  callback: (database: Database.Database) => Result,
): Result {
  const database = new Database(join(directory, DATABASE_FILE), { readonly: true })
  try {
    return callback(database)
  } finally {
    database.close()
  }
}

export function hasLakeDatabase(directory: string): boolean {
  return existsSync(join(directory, DATABASE_FILE))
}

/**
 * Returns `problem` if this release cannot open the lake in `directory`, and otherwise the first pending `migration`,
 * if any.
 */
export function inspectLakeFormat(directory: string): { problem?: string; migration?: number } {
  try {
    return withReadOnlyDatabase(directory, (database) => ({
      problem: findFormatError(database),
      migration: findPendingMigration(database),
    }))
  } catch {
    // The database is missing or corrupt, which openLake handles.
    return {}
  }
}

/** Returns the path of every uploaded file that has an asset document, relative to `directory`. */
export function listUploadFiles(directory: string): string[] {
  const sql =
    "SELECT id AS _id, type AS _type FROM documents WHERE type IN ('sanity.imageAsset', 'sanity.fileAsset')"
  return withReadOnlyDatabase(directory, (database) => database.prepare<[], LakeDocument>(sql).all())
    .flatMap((document) => findAssetPath(document) ?? [])
    .map((path) => getAssetFilePath('', path).replaceAll('\\', '/'))
}
