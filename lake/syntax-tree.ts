import type { ExprNode, FuncCallNode } from 'groq-js'
import { isRecord } from './json'

export function createValueNode(value: unknown): ExprNode {
  return { type: 'Value', value }
}

export function createArrayNode(items: ExprNode[]): ExprNode {
  return { type: 'Array', elements: items.map((value) => ({ type: 'ArrayElement', value, isSplat: false })) }
}

/**
 * Returns a node that passes the items of the array `input` to `callback`. groq-js has no hook for this, but it
 * evaluates `+` on two arrays by calling the left operand's `concat`.
 */
export function createCallbackNode(input: ExprNode, callback: (items: unknown[]) => unknown): ExprNode {
  return {
    type: 'OpCall',
    op: '+',
    left: createValueNode(Object.assign([], { concat: callback })),
    right: input,
  }
}

export function isCall(node: ExprNode, qualifiedName: string): boolean {
  return node.type === 'FuncCall' && `${node.namespace}::${node.name}` === qualifiedName
}

/** Whether `node` calls one of the pure functions that are used in sort keys. */
export function isPureCall(node: ExprNode): node is FuncCallNode {
  return ['global::lower', 'global::dateTime', 'global::coalesce'].some((name) => isCall(node, name))
}

export function unwrapGroup(node: ExprNode): ExprNode {
  return node.type === 'Group' ? unwrapGroup(node.base) : node
}

/** Returns the operands of a chain of `&&` or of `||`. */
export function collectOperands(node: ExprNode, type: 'And' | 'Or', operands: ExprNode[] = []): ExprNode[] {
  const inner = unwrapGroup(node)
  if (inner.type === type)
    return collectOperands(inner.right, type, collectOperands(inner.left, type, operands))
  operands.push(inner)
  return operands
}

/** Returns `['slug', 'current']` for `slug.current`, or undefined for anything but a plain path from `@`. */
export function parseAttributePath(node: ExprNode): string[] | undefined {
  if (node.type === 'This') return []
  if (node.type !== 'AccessAttribute') return undefined
  const base = node.base ? parseAttributePath(node.base) : []
  return base && [...base, node.name]
}

/** Whether `field` depends on the perspective or the lake's URL, so that its stored value cannot be used. */
export function isComputedOnRead(field: string): boolean {
  return ['_id', '_originalId', 'url'].includes(field)
}

/**
 * Returns `node` with its children replaced, copying it only if one differs. Array elements and object attributes count
 * as nodes.
 */
export function mapChildren(node: ExprNode, replace: (child: ExprNode, field: string) => ExprNode): ExprNode {
  if (node.type === 'Value') return node
  let mapped = node
  for (const field in node) {
    const child: unknown = node[field as keyof ExprNode]
    if (Array.isArray(child)) {
      const items = child.map((item: ExprNode) => replace(item, field))
      if (items.some((item, index) => item !== child[index])) mapped = { ...mapped, [field]: items }
    } else if (isRecord(child)) {
      const item = replace(child as unknown as ExprNode, field)
      if (item !== (child as unknown)) mapped = { ...mapped, [field]: item }
    }
  }
  return mapped
}

/** A recursive `mapChildren` that passes `replace` the number of `^` that lead back to the scope of `node`. */
function mapWithScopeDepth(
  node: ExprNode,
  replace: (node: ExprNode, depth: number) => ExprNode | undefined,
  depth = 0,
  isMapping = false,
): ExprNode {
  return (
    replace(node, depth) ??
    mapChildren(node, (child, field) => {
      const opensScope = field === 'expr' || (field === 'args' && node.type === 'PipeFuncCall')
      if (!opensScope) return mapWithScopeDepth(child, replace, depth, isMapping)
      // A mapping's scope is invisible to `^`: the next nested scope replaces it.
      return mapWithScopeDepth(
        child,
        replace,
        isMapping ? depth : depth + 1,
        ['Map', 'FlatMap'].includes(node.type),
      )
    })
  )
}

/** Replaces each `^` that refers to a scope outside `node`. Level 1 is the nearest enclosing scope. */
export function replaceOuterScopes(node: ExprNode, replace: (level: number) => ExprNode): ExprNode {
  return mapWithScopeDepth(node, (descendant, depth) =>
    descendant.type === 'Parent' && descendant.n >= depth ? replace(descendant.n - depth + 1) : undefined,
  )
}

const IMPLICIT_THIS_FUNCTIONS = ['global::references', 'sanity::versionOf', 'sanity::partOfRelease']

/** Whether the filter subexpression `node` has the same value for every document. */
export function isConstant(node: ExprNode): boolean {
  let isConstantSoFar = true
  mapWithScopeDepth(node, (descendant, depth) => {
    const readsThis =
      descendant.type === 'This' ||
      (descendant.type === 'AccessAttribute' && !descendant.base) ||
      IMPLICIT_THIS_FUNCTIONS.some((name) => isCall(descendant, name))
    if (descendant.type === 'Parent' ? descendant.n >= depth : readsThis && depth === 0)
      isConstantSoFar = false
    return isConstantSoFar ? undefined : descendant
  })
  return isConstantSoFar
}
