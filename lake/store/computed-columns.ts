import { evaluateSync, parse, type ExprNode } from 'groq-js'
import { createValidationError } from '#lake/errors'
import { isComputedOnRead, isPureCall, parseAttributePath } from '#lake/syntax-tree'
import type { LakeDocument } from '#lake/types'
import { forEachDocument } from './document-reader'
import { computeSortKey } from './sort-key'
import type { Store } from './store'

// Each GROQ expression that the host configures for indexing has a column in `documents`, named after it, and an index.

const COLUMN_PREFIX = 'groq:'

/** True for every row. Lets an index whose first column is `type` serve a search across all types. */
export const ANY_TYPE_CONDITION = `type IN (WITH RECURSIVE types (name) AS (
  SELECT min(type) FROM documents
  UNION ALL SELECT (SELECT min(type) FROM documents WHERE type > name) FROM types WHERE name IS NOT NULL
) SELECT name FROM types)`

function serializeExpression(node: ExprNode): string | undefined {
  if (isPureCall(node)) {
    const args = node.args.map(serializeExpression)
    return args.includes(undefined) ? undefined : `${node.name}(${args.join()})`
  }
  const path = parseAttributePath(node)
  return path?.[0] && !isComputedOnRead(path[0]) && path.every((name) => /^\w+$/.test(name))
    ? path.join('.')
    : undefined
}

/** Returns the quoted column name for the expression `node`, if it depends only on the stored document. */
export function toComputedColumnName(node: ExprNode): string | undefined {
  const serialized = serializeExpression(node)
  return serialized && `"${COLUMN_PREFIX}${serialized}"`
}

export function getIndexName(column: string): string {
  return `"by ${column.slice(1)}`
}

/** Returns the quoted column names. Not cached, because another process may add a column at any time. */
export function listComputedColumns(store: Store): string[] {
  return store.listValues<string>(
    `SELECT '"' || name || '"' FROM pragma_table_info('documents') WHERE name LIKE '${COLUMN_PREFIX}%'`,
  )
}

const expressionCache = new Map<string, ExprNode>()

/** Returns the sort key of the document `root` for each of `columns`. */
export function computeSortKeys(columns: string[], root: LakeDocument): string[] {
  return columns.map((column) => {
    const expression = expressionCache.get(column) ?? parse(column.slice(COLUMN_PREFIX.length + 1, -1))
    expressionCache.set(column, expression)
    return computeSortKey(evaluateSync(expression, { root }).data)
  })
}

function backfillColumns(store: Store): void {
  const columns = listComputedColumns(store)
  const update = `UPDATE documents SET ${columns.map((column) => `${column} = unhex(?)`).join()} WHERE key = ?`
  forEachDocument(store, 'TRUE', (key, document) =>
    store.run(update, ...computeSortKeys(columns, document), key),
  )
}

/** Adds, backfills and indexes the missing columns for `expressionTexts`. */
export function indexExpressions(store: Store, expressionTexts: string[]): void {
  const columns = expressionTexts.map((text) => {
    const column = toComputedColumnName(parse(text))
    if (!column) throw createValidationError(`"${text}" cannot be indexed`)
    return column
  })
  const listMissingColumns = (): string[] =>
    columns.filter((column) => !listComputedColumns(store).includes(column))
  if (listMissingColumns().length === 0) return
  store.write(() => {
    // Another process may have acquired the write lock first.
    const added = listMissingColumns()
    for (const column of added) store.run(`ALTER TABLE documents ADD COLUMN ${column} BLOB`)
    if (added.length > 0) backfillColumns(store)
    for (const column of added)
      store.run(
        `CREATE INDEX ${getIndexName(column)} ON documents (type, ${column}, published_id, layer, id)`,
      )
  })
}
