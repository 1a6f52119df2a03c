import Sqlite from 'better-sqlite3'

/** Thrown for damage that SQLite does not report itself. */
export class CorruptCatalogError extends Error {}

/** Returns true if `error` means that the catalog file is damaged, so that repeating the operation cannot succeed. */
export function isCorruptionError(error: unknown): error is Error {
  return (
    error instanceof CorruptCatalogError ||
    (error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/.test(error.code))
  )
}

/** SQLite has no page checksums: a zeroed overflow page is returned as part of a value, without an error. */
export function parseStoredJson<Value>(json: string): Value {
  try {
    return JSON.parse(json) as Value
  } catch (cause) {
    throw new CorruptCatalogError('A row of the catalog contains invalid JSON', { cause })
  }
}

const INVALID_JSON_QUERY = `
  SELECT id FROM entries WHERE NOT json_valid(entry)
  UNION ALL SELECT id FROM articles WHERE NOT json_valid(summary)`

/** Reads all of `file`. Returns a description of the first corruption, or undefined if there is none. */
export function findCorruption(file: string): string | undefined {
  let sqlite: Sqlite.Database | undefined
  try {
    sqlite = new Sqlite(file, { readonly: true })
    const tables = sqlite
      .prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'")
      .pluck()
      .all()
    if (!tables.includes('format')) return 'The catalog has no format table'
    // One table per call, because a worker can be terminated only between native calls.
    for (const table of tables) {
      const result = String(sqlite.pragma(`quick_check('${table}')`, { simple: true }))
      if (result !== 'ok') return result.replace(/\s+/g, ' ').slice(0, 200)
    }
    const id = sqlite.prepare<[], string>(INVALID_JSON_QUERY).pluck().get()
    return id && `Row ${id} contains invalid JSON`
  } catch (error) {
    if (isCorruptionError(error)) return error.message
    throw error
  } finally {
    sqlite?.close()
  }
}
