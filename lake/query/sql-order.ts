import type { ExprNode } from 'groq-js'
import { toUtf16OrderSql } from '#lake/store/sort-key'
import { isPureCall } from '#lake/syntax-tree'
import { getIdColumn } from './perspective'
import type { Pipeline } from './pipeline'
import { findFieldColumn, findHeadPath, findSortKeyColumn, type SqlContext } from './sql-fields'

/** Whether spreading `node` into an object could set the attribute `name`. */
function canSetAttribute(node: ExprNode, name: string): boolean {
  if (node.type === 'Select') {
    const outcomes = [
      ...node.alternatives.map(({ value }) => value),
      ...(node.fallback ? [node.fallback] : []),
    ]
    return outcomes.some((outcome) => canSetAttribute(outcome, name))
  }
  if (node.type !== 'Object') return true
  return node.attributes.some((attribute) =>
    attribute.type === 'ObjectAttributeValue'
      ? attribute.name === name
      : canSetAttribute(attribute.value, name),
  )
}

/** Rewrites the sort key `key` in terms of the document, when `projection` precedes the sort. */
function resolveSortKey(key: ExprNode, projection: ExprNode): ExprNode | undefined {
  if (isPureCall(key)) {
    const args = key.args.map((arg) => resolveSortKey(arg, projection))
    return args.every((arg) => arg !== undefined) ? { ...key, args } : undefined
  }
  if (key.type === 'AccessElement') {
    const list = resolveSortKey(key.base, projection)
    const isLiteral = list?.type === 'Array' && !list.elements.some((element) => element.isSplat)
    return isLiteral ? list.elements[key.index]?.value : undefined
  }
  if (key.type !== 'AccessAttribute' || key.base) return undefined
  if (
    projection.type !== 'Projection' ||
    projection.base.type !== 'This' ||
    projection.expr.type !== 'Object'
  )
    return undefined
  const source = projection.expr.attributes.findLast((attribute) =>
    canSetAttribute({ type: 'Object', attributes: [attribute] }, key.name),
  )
  return source?.type === 'ObjectAttributeValue' ? source.value : undefined
}

/** GROQ sorts numbers, strings, booleans, then all else; SQLite sorts numbers, text, then blobs. */
function buildHeadSortExpression(key: ExprNode): string | undefined {
  const path = findHeadPath(key)
  return (
    path &&
    `CASE json_type(head, ${path})
      WHEN 'text' THEN ${toUtf16OrderSql(`head ->> ${path}`)}
      WHEN 'integer' THEN head ->> ${path} WHEN 'real' THEN head ->> ${path}
      WHEN 'false' THEN x'00' WHEN 'true' THEN x'01' ELSE x'02' END`
  )
}

const MAX_SORT_KEY_COUNT = 8

/**
 * Returns an ORDER BY list equivalent to the pipeline's order, including ties, or undefined if SQL cannot express it.
 */
export function translateOrder(
  { order = [], mapsBeforeOrder }: Pipeline,
  context: SqlContext,
): string | undefined {
  if (order.length > MAX_SORT_KEY_COUNT) return undefined
  const id = getIdColumn(context.perspective)
  const terms: string[] = []
  for (const term of order) {
    const key = mapsBeforeOrder.reduceRight<ExprNode | undefined>(
      (resolved, projection) => resolved && resolveSortKey(resolved, projection),
      term.type === 'Asc' || term.type === 'Desc' ? term.base : term,
    )
    const value =
      key &&
      (findFieldColumn(key, context) ?? findSortKeyColumn(key, context) ?? buildHeadSortExpression(key))
    if (!value) return undefined
    terms.push(term.type === 'Desc' ? `${value} DESC` : value)
    if (value === id) return terms.join()
  }
  return [...terms, id].join()
}
