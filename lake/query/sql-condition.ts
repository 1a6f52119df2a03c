import type { SqlValue } from '#lake/store/store'

export interface SqlFragment {
  sql: string
  values: SqlValue[]
}

/** SQL that matches a superset of the documents for which a GROQ condition is true. */
export interface SqlCondition extends SqlFragment {
  /** Whether the SQL is equivalent to the GROQ condition, so that it can be negated and needs no recheck. */
  exact: boolean
  /** A SELECT that returns the `key` of exactly these rows from an index. */
  keys?: SqlFragment
  /** Whether testing one row costs as much as listing all matching rows. */
  isCostly?: boolean
}

/** `wrapValue` returns the SQL expression that decodes each of `candidates`. */
export function buildInClause(
  expression: string,
  candidates: string[],
  wrapValue = (sql: string) => sql,
): SqlFragment {
  return candidates.length === 1
    ? { sql: `${expression} IS ${wrapValue('?')}`, values: candidates }
    : {
        sql: `${expression} IN (SELECT ${wrapValue('value')} FROM json_each(?))`,
        values: [JSON.stringify(candidates)],
      }
}

/** Adds a `keys` query to a `condition` that has its own index. */
export function withKeyLookup(condition: SqlCondition): SqlCondition {
  const { sql, values } = condition
  return { ...condition, keys: { sql: `SELECT key FROM documents WHERE ${sql}`, values } }
}

export function negateCondition(condition: SqlCondition | undefined): SqlCondition | undefined {
  return condition?.exact ? { ...condition, sql: `NOT (${condition.sql})`, keys: undefined } : undefined
}

function joinFragments(parts: SqlFragment[], separator: string, wrap: (sql: string) => string): SqlFragment {
  return {
    sql: parts.map(({ sql }) => wrap(sql)).join(separator),
    values: parts.flatMap(({ values }) => values),
  }
}

export function joinConditions(conditions: SqlCondition[], type: 'And' | 'Or'): SqlCondition {
  const { sql, values } = joinFragments(conditions, ` ${type.toUpperCase()} `, (part) => `(${part})`)
  const keyQueries = conditions.flatMap(({ keys }) => keys ?? [])
  let keys: SqlFragment | undefined
  if (type === 'Or' && keyQueries.length === conditions.length)
    keys = joinFragments(keyQueries, ' UNION ALL ', (part) => part)
  if (type === 'And' && keyQueries[0]) {
    keys = {
      sql: `SELECT key FROM documents NOT INDEXED WHERE key IN (${keyQueries[0].sql}) AND ${sql}`,
      values: [...keyQueries[0].values, ...values],
    }
  }
  return {
    sql,
    values,
    keys,
    exact: conditions.every(({ exact }) => exact),
    isCostly: conditions.some(({ isCostly }) => isCostly),
  }
}
