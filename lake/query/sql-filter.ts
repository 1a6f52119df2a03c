import { DateTime, type ExprNode, type OpCallNode } from 'groq-js'
import { LONE_SURROGATE_PATTERN } from '#lake/json'
import { ANY_TYPE_CONDITION, getIndexName } from '#lake/store/computed-columns'
import { computeSortKey, toUtf16OrderSql } from '#lake/store/sort-key'
import { collectOperands, isCall, isConstant, parseAttributePath, unwrapGroup } from '#lake/syntax-tree'
import { IdPath } from './id-path'
import { getIdColumn } from './perspective'
import {
  buildInClause,
  joinConditions,
  negateCondition,
  withKeyLookup,
  type SqlCondition,
} from './sql-condition'
import { findFieldColumn, findHeadPath, findSortKeyColumn, type SqlContext } from './sql-fields'
import { translateMatch } from './sql-match'

interface FilterContext extends SqlContext {
  evaluate(constant: ExprNode): unknown
}

/** Keeps the statement within SQLite's limits; groq-js checks the omitted operands. */
export const MAX_OPERAND_COUNT = 50
const MAX_NESTING_DEPTH = 3
const MIRRORED_OPERATORS: Partial<Record<OpCallNode['op'], OpCallNode['op']>> = {
  '==': '==',
  '!=': '!=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
}

function isSqlSafeString(value: unknown): value is string {
  return typeof value === 'string' && !value.includes('\0') && !LONE_SURROGATE_PATTERN.test(value)
}

function isPrimitive(value: unknown): boolean {
  return isSqlSafeString(value) || typeof value === 'boolean' || Number.isFinite(value)
}

function isComparable(value: unknown): boolean {
  return isPrimitive(value) || (value instanceof DateTime && !Number.isNaN(value.date.getTime()))
}

function buildReferenceCondition(ids: string[], includesNested: boolean): SqlCondition {
  const { sql, values } = buildInClause('target', ids)
  const predicate = `${sql}${includesNested ? '' : ' AND outermost'}`
  return {
    // Avoids EXISTS, which SQLite would rewrite as a join. The unary plus makes it scan the row's references instead of
    // `ids`.
    sql: `(SELECT 1 FROM refs WHERE source = documents.key AND +${predicate}) IS 1`,
    values,
    exact: !includesNested,
    keys: { sql: `SELECT source AS key FROM refs WHERE ${predicate}`, values },
  }
}

function withSortKeyLookup(column: string, condition: SqlCondition): SqlCondition {
  const sql = `SELECT key FROM documents INDEXED BY ${getIndexName(column)} WHERE ${ANY_TYPE_CONDITION} AND ${condition.sql}`
  return { ...condition, keys: { sql, values: condition.values } }
}

function buildEqualityCondition(
  field: ExprNode,
  candidates: unknown[],
  context: SqlContext,
): SqlCondition | undefined {
  const column = findFieldColumn(field, context)
  if (column) {
    const condition = { ...buildInClause(column, candidates.filter(isSqlSafeString)), exact: true }
    return column === getIdColumn(context.perspective) ? withKeyLookup(condition) : condition
  }
  const keyColumn = findSortKeyColumn(field, context)
  if (keyColumn && candidates.every(isComparable)) {
    const predicate = buildInClause(keyColumn, candidates.map(computeSortKey), (hex) => `unhex(${hex})`)
    return withSortKeyLookup(keyColumn, { ...predicate, exact: true })
  }
  if (parseAttributePath(field)?.at(-1) === '_ref' && candidates.every(isSqlSafeString))
    return buildReferenceCondition(candidates, true)
  const path = findHeadPath(field)
  if (!path || !candidates.every(isPrimitive)) return undefined
  // Stored JSON and JSON.stringify() serialize equal values identically.
  const jsonValues = candidates.map((candidate) => JSON.stringify(candidate))
  const { sql, values } = buildInClause(`head -> ${path}`, jsonValues)
  const condition = { sql: `${sql} AND head -> ${path} IS NOT NULL`, values, exact: true }
  return path === `'$.slug.current'` ? withKeyLookup(condition) : condition
}

function buildPathCondition(column: string, { text }: IdPath): SqlCondition | undefined {
  const prefix = /^(?:[\w-]+\.)+/.exec(text)?.[0]
  if (!prefix) return undefined
  // In ASCII the slash follows the dot.
  const values = [prefix, `${prefix.slice(0, -1)}/`]
  return { sql: `${column} >= ? AND ${column} < ?`, values, exact: text === `${prefix}**` }
}

function buildRangeCondition(
  field: ExprNode,
  operator: string,
  bound: unknown,
  context: SqlContext,
): SqlCondition | undefined {
  const keyColumn = findSortKeyColumn(field, context)
  if (keyColumn && isComparable(bound)) {
    // Values of different types are not comparable. No sort key has FF after its type tag.
    const key = computeSortKey(bound)
    const kind = key.slice(0, 2)
    const sameKind = operator.startsWith('<') ? `>= x'${kind}'` : `< x'${kind}FF'`
    const sql = `${keyColumn} ${operator} unhex(?) AND ${keyColumn} ${sameKind}`
    return withSortKeyLookup(keyColumn, { sql, values: [key], exact: false })
  }
  if (!isSqlSafeString(bound)) return undefined
  const column = findFieldColumn(field, context)
  if (column) return { sql: `${column} ${operator} ?`, values: [bound], exact: true }
  const path = findHeadPath(field)
  if (!path) return undefined
  const sql = `${toUtf16OrderSql(`head ->> ${path}`)} ${operator} ${toUtf16OrderSql('?')}`
  return { sql, values: [bound], exact: false }
}

function translateComparison(
  { op, left, right }: OpCallNode,
  context: FilterContext,
): SqlCondition | undefined {
  if (!isConstant(right)) {
    const mirrored = MIRRORED_OPERATORS[op]
    if (!mirrored || !isConstant(left)) return undefined
    return translateComparison({ type: 'OpCall', op: mirrored, left: right, right: left }, context)
  }
  const value = context.evaluate(right)
  if (op === '==') return buildEqualityCondition(left, [value], context)
  if (op === '!=') return negateCondition(buildEqualityCondition(left, [value], context))
  if (op === 'match') return translateMatch(left, [value].flat())
  if (op === 'in') {
    if (Array.isArray(value)) return buildEqualityCondition(left, value, context)
    const column = findFieldColumn(left, context)
    return column && value instanceof IdPath ? buildPathCondition(column, value) : undefined
  }
  return op in MIRRORED_OPERATORS ? buildRangeCondition(left, op, value, context) : undefined
}

function buildDefinedCondition(field: ExprNode): SqlCondition | undefined {
  const path = findHeadPath(field)
  return path
    ? { sql: `ifnull(json_type(head, ${path}), 'null') != 'null'`, values: [], exact: true }
    : undefined
}

function translateCall(node: ExprNode, context: FilterContext): SqlCondition | undefined {
  if (node.type !== 'FuncCall' || !node.args[0]) return undefined
  if (isCall(node, 'global::defined')) return buildDefinedCondition(node.args[0])
  if (!node.args.every(isConstant)) return undefined
  if (isCall(node, 'global::references')) {
    const ids = node.args.flatMap(context.evaluate).filter((id) => typeof id === 'string')
    return ids.every(isSqlSafeString) ? buildReferenceCondition(ids, false) : undefined
  }
  const id = isCall(node, 'sanity::versionOf') && context.evaluate(node.args[0])
  if (!isSqlSafeString(id)) return undefined
  const sql = `published_id = ? OR ${getIdColumn(context.perspective)} = ?`
  return withKeyLookup({ sql, values: [id, id], exact: true })
}

function translateLogicalChain(
  node: ExprNode,
  type: 'And' | 'Or',
  context: FilterContext,
  depth: number,
): SqlCondition | undefined {
  const operands = collectOperands(node, type).map((operand) => translateFilter(operand, context, depth + 1))
  const translated = operands.filter((operand) => operand !== undefined)
  const isComplete = translated.length === operands.length
  // The Studio searches every field for the same word, which deduplicates to one index lookup.
  const distinct = [...new Map(translated.map((operand) => [JSON.stringify(operand), operand])).values()]
  if (distinct.length === 0 || (type === 'Or' && !isComplete)) return undefined
  const joined = joinConditions(distinct, type)
  if (Math.max(distinct.length, joined.values.length) > MAX_OPERAND_COUNT) return undefined
  return { ...joined, exact: joined.exact && isComplete }
}

/** Returns undefined if SQL cannot exclude any document. */
export function translateFilter(
  condition: ExprNode,
  context: FilterContext,
  depth = 0,
): SqlCondition | undefined {
  const node = unwrapGroup(condition)
  if (depth > MAX_NESTING_DEPTH) return undefined
  if (isConstant(node)) {
    const value = context.evaluate(node)
    return { sql: value === true ? 'TRUE' : 'FALSE', values: [], exact: typeof value === 'boolean' }
  }
  if (node.type === 'And' || node.type === 'Or') return translateLogicalChain(node, node.type, context, depth)
  if (node.type === 'Not') return negateCondition(translateFilter(node.base, context, depth + 1))
  if (node.type === 'OpCall') return translateComparison(node, context)
  if (node.type === 'FuncCall') return translateCall(node, context)
  const booleanCondition =
    node.type === 'AccessAttribute' ? buildEqualityCondition(node, [true], context) : undefined
  return booleanCondition && { ...booleanCondition, exact: false }
}
