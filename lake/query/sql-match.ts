import type { ExprNode } from 'groq-js'
import { buildCandidateQuery, DOCUMENT_ROOT, isIndexedField } from '#lake/store/search-index'
import { isCall } from '#lake/syntax-tree'
import type { SqlCondition } from './sql-condition'

/** Whether every string that `node` can evaluate to is in this document's full-text index entry. */
function isIndexedText(node: ExprNode, scope: typeof DOCUMENT_ROOT | undefined): boolean {
  switch (node.type) {
    case 'This':
      return true
    case 'AccessAttribute':
      if (!node.base) return isIndexedField(node.name, scope)
      return (
        isIndexedField(node.name, node.base.type === 'AccessAttribute' ? node.base.name : undefined) &&
        isIndexedText(node.base, scope)
      )
    case 'Map':
    case 'FlatMap':
      return isIndexedText(node.base, scope) && isIndexedText(node.expr, undefined)
    case 'Group':
    case 'ArrayCoerce':
    case 'AccessElement':
    case 'Slice':
    case 'Filter':
      return isIndexedText(node.base, scope)
    case 'Array':
      return node.elements.every(({ value }) => isIndexedText(value, scope))
    case 'FuncCall':
      return isCall(node, 'pt::text') && node.args.every((arg) => isIndexedText(arg, scope))
    default:
      return false
  }
}

/** Returns a condition that selects the candidates for `text match patterns`. */
export function translateMatch(text: ExprNode, patterns: unknown[]): SqlCondition | undefined {
  const isUsable =
    isIndexedText(text, DOCUMENT_ROOT) && patterns.every((pattern) => typeof pattern === 'string')
  const query = isUsable ? buildCandidateQuery(patterns) : undefined
  if (!query) return undefined
  const keys = { sql: 'SELECT rowid AS key FROM words WHERE words MATCH ?', values: [query] }
  return { sql: `+key IN (${keys.sql})`, values: keys.values, exact: false, keys, isCostly: true }
}
