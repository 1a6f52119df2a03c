import { forEachDocument } from './document-reader'
import { indexDocumentText } from './search-index'
import type { Store } from './store'
import { INITIAL_SCHEMA_SQL } from './tables'

function dropSortIndexes(store: Store): void {
  const sql = "SELECT name FROM sqlite_schema WHERE type = 'index' AND name GLOB 'sorted_by_*'"
  for (const name of store.listValues<string>(sql)) store.run(`DROP INDEX ${name}`)
}

function rebuildSearchIndex(store: Store): void {
  // `prefix = 1`: a search starts with one letter, which would otherwise merge thousands of posting lists.
  store.executeScript(`
    DROP TABLE words;
    CREATE VIRTUAL TABLE words USING fts5 (
      text, content = '', contentless_delete = 1, detail = none, tokenize = ascii, prefix = 1
    )`)
  forEachDocument(store, 'TRUE', (key, document) => indexDocumentText(store, key, document))
}

/** A lake's format version is the number of migrations applied. Append only; never modify an existing one. */
export const MIGRATIONS: ((store: Store) => void)[] = [
  (store) => store.executeScript(INITIAL_SCHEMA_SQL),
  (store) => {
    dropSortIndexes(store)
    rebuildSearchIndex(store)
  },
]
