import type { ExprNode } from 'groq-js'
import { collectOperands, isCall } from '#lake/syntax-tree'

/** The common query form `*[filter]{…} | order(…) [start...end]{…}`, decomposed into stages. */
export interface Pipeline {
  /** Combined with AND. */
  conditions: ExprNode[]
  mapsBeforeOrder: ExprNode[]
  order?: ExprNode[]
  start: number
  end: number
  maps: ExprNode[]
  result: 'list' | 'first' | 'count'
}

function applySlice(pipeline: Pipeline, start: number, end: number): Pipeline | undefined {
  // A negative index counts from the end, which is unknown until all rows are read.
  if (![start, end].every((index) => Number.isSafeInteger(index) && index >= 0)) return undefined
  return { ...pipeline, start: pipeline.start + start, end: Math.min(pipeline.end, pipeline.start + end) }
}

function extendPipeline(pipeline: Pipeline, step: ExprNode): Pipeline | undefined {
  const isUnslicedAndUnsorted = pipeline.start === 0 && pipeline.end === Infinity && !pipeline.order
  switch (step.type) {
    case 'Group':
    case 'ArrayCoerce':
      return pipeline
    case 'Filter':
      if (!isUnslicedAndUnsorted || pipeline.maps.length > 0) return undefined
      return { ...pipeline, conditions: [...pipeline.conditions, ...collectOperands(step.expr, 'And')] }
    case 'Map':
      return { ...pipeline, maps: [...pipeline.maps, step.expr] }
    case 'PipeFuncCall':
      if (!isUnslicedAndUnsorted || step.name !== 'order') return undefined
      return { ...pipeline, mapsBeforeOrder: pipeline.maps, maps: [], order: step.args }
    case 'Slice':
      if (step.right < 0) return undefined
      return applySlice(pipeline, step.left, step.isInclusive ? step.right + 1 : step.right)
    case 'AccessElement':
      return applySlice({ ...pipeline, result: 'first' }, step.index, step.index + 1)
    default:
      return isCall(step, 'global::count') ? { ...pipeline, result: 'count' } : undefined
  }
}

/** Returns undefined unless all of `node` is one pipeline. A bare `*` is the minimal one. */
export function toPipeline(node: ExprNode): Pipeline | undefined {
  if (node.type === 'Everything') {
    return { conditions: [], mapsBeforeOrder: [], start: 0, end: Infinity, maps: [], result: 'list' }
  }
  const base = node.type === 'FuncCall' ? node.args[0] : 'base' in node ? node.base : undefined
  const pipeline = base && toPipeline(base)
  return pipeline?.result === 'list' ? extendPipeline(pipeline, node) : undefined
}
