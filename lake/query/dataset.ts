import { getPublishedId } from '#lake/ids'
import { listComputedColumns } from '#lake/store/computed-columns'
import type { DocumentReader } from '#lake/store/document-reader'
import { createTimeoutError } from '#lake/timeout'
import type { LakeDocument } from '#lake/types'
import { getIdColumn, VISIBILITY_CONDITIONS, type Perspective } from './perspective'
import { joinConditions, type SqlCondition, type SqlFragment } from './sql-condition'
import type { SqlContext } from './sql-fields'

interface PlannerOptions {
  /** See `QueryRequest`. */
  isLookupOnly?: boolean
  /** Up to this many rows, fetching and sorting is faster than scanning the index that provides the order. */
  maxLookupRowCount?: number
}

interface SelectOptions {
  conditions: SqlCondition[]
  order?: string
  skip: number
  /** The number of documents that the caller is likely to consume. */
  expectedCount: number
}

function buildKeyListCondition(keys: number[]): SqlCondition {
  return { sql: 'key IN (SELECT value FROM json_each(?))', values: [JSON.stringify(keys)], exact: true }
}

/** Uses one byte per row, because SQLite would have to sort a key list first. */
function buildKeyBitmapCondition(keys: number[]): SqlCondition {
  const flags = Buffer.alloc(keys.reduce((maxKey, key) => Math.max(maxKey, key), 0))
  for (const key of keys) flags[key - 1] = 1
  return { sql: "substr(?, key, 1) IS x'01'", values: [flags], exact: true }
}

/** The documents visible in one perspective, during one database transaction. */
export class Dataset implements SqlContext {
  readonly computedColumns: string[]

  constructor(
    readonly reader: DocumentReader,
    readonly perspective: Perspective,
    private readonly plannerOptions: PlannerOptions = {},
  ) {
    this.computedColumns = listComputedColumns(reader.store)
  }

  findById(id: string): LakeDocument | undefined {
    const { perspective } = this
    const sql = `SELECT key FROM documents WHERE ${getIdColumn(perspective)} = ? AND ${VISIBILITY_CONDITIONS[perspective]}`
    const key = this.reader.store.getValue<number>(sql, id)
    return key === undefined ? undefined : this.loadDocument(key)
  }

  countDocuments(conditions: SqlCondition[]): number {
    const { sql, values } = this.buildFromClause(conditions)
    return this.reader.store.getValue<number>(`SELECT count(*) ${sql}`, ...values) ?? 0
  }

  /** Reads in pages of increasing size, because an open cursor would outlive an interrupted query. */
  *selectDocuments({ conditions, order, skip, expectedCount }: SelectOptions): Generator<LakeDocument> {
    const { sql, values } = this.buildFromClause(conditions)
    const pageSql = `SELECT key ${sql} ORDER BY ${order ?? getIdColumn(this.perspective)} LIMIT ? OFFSET ?`
    for (
      let offset = skip, pageSize = Math.min(expectedCount, 1_000_000);
      ;
      offset += pageSize, pageSize *= 8
    ) {
      const keys = this.reader.store.listValues<number>(pageSql, ...values, pageSize, offset)
      for (const key of keys) yield this.loadDocument(key)
      if (keys.length < pageSize) return
    }
  }

  /** Without a hint SQLite prefers the index that provides the order, and scans a whole type to find one id. */
  private buildFromClause(conditions: SqlCondition[]): SqlFragment {
    const { isLookupOnly, maxLookupRowCount = 1_000 } = this.plannerOptions
    const parts = conditions.toSorted((a, b) => Number(Boolean(a.isCostly)) - Number(Boolean(b.isCostly)))
    for (const [index, { keys, isCostly }] of parts.entries()) {
      if (!keys || (isCostly && isLookupOnly)) continue
      const matchingKeys = this.listKeys(keys, isCostly ? -1 : maxLookupRowCount + 1)
      if (matchingKeys.length <= maxLookupRowCount)
        return this.buildWhereClause('NOT INDEXED', parts.with(index, buildKeyListCondition(matchingKeys)))
      if (isCostly) parts[index] = buildKeyBitmapCondition(matchingKeys)
    }
    if (isLookupOnly) throw createTimeoutError('The query is more than a look-up')
    return this.buildWhereClause('', parts)
  }

  /** Aggregates the keys into one JSON string, which is much faster to transfer than one row per key. */
  private listKeys({ sql, values }: SqlFragment, limit: number): number[] {
    const aggregateSql = `SELECT json_group_array(key) FROM (${sql} LIMIT ?)`
    return JSON.parse(this.reader.store.getValue<string>(aggregateSql, ...values, limit) ?? '[]') as number[]
  }

  private buildWhereClause(indexHint: string, conditions: SqlCondition[]): SqlFragment {
    const visible = { sql: VISIBILITY_CONDITIONS[this.perspective], values: [], exact: true }
    const { sql, values } = joinConditions([...conditions, visible], 'And')
    return { sql: `FROM documents ${indexHint} WHERE ${sql}`, values }
  }

  private loadDocument(key: number): LakeDocument {
    const document = this.reader.getByKey(key)
    if (this.perspective !== 'drafts') return document
    return Object.assign(document, { _id: getPublishedId(document._id), _originalId: document._id })
  }
}
