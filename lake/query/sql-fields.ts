import type { ExprNode } from 'groq-js'
import { toComputedColumnName } from '#lake/store/computed-columns'
import { isComputedOnRead, parseAttributePath } from '#lake/syntax-tree'
import { getIdColumn, type Perspective } from './perspective'

/** The context needed to translate GROQ to SQL. */
export interface SqlContext {
  perspective: Perspective
  computedColumns: string[]
}

/** Returns the column that stores the field `node`, if any. Its values are ASCII and never null. */
export function findFieldColumn(node: ExprNode, { perspective }: SqlContext): string | undefined {
  const [name, ...rest] = parseAttributePath(node) ?? []
  if (rest.length > 0) return undefined
  if (name === '_id') return getIdColumn(perspective)
  if (name === '_type') return 'type'
  return name === '_updatedAt' ? 'updated_at' : undefined
}

/** Returns the column that stores the sort key of `node`, if the expression is indexed. */
export function findSortKeyColumn(node: ExprNode, { computedColumns }: SqlContext): string | undefined {
  const column = toComputedColumnName(node)
  return computedColumns.find((existing) => existing === column)
}

/** Returns the quoted JSON path of a field whose primitive values are always stored in the `head` column. */
export function findHeadPath(node: ExprNode): string | undefined {
  const path = parseAttributePath(node)
  if (!path?.every((name) => /^\w+$/.test(name))) return undefined
  const isInHead = path.length === 1 || path[0] === 'slug'
  return isInHead && !isComputedOnRead(path[0] ?? '') ? `'$.${path.join('.')}'` : undefined
}
