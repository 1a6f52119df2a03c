import { evaluateSync, type EvaluateOptions, type ExprNode } from 'groq-js'
import { LRUCache } from 'lru-cache'
import { createTooLargeError, getErrorMessage, LakeError } from '#lake/errors'
import { DATASET_NAME, PROJECT_ID } from '#lake/ids'
import { LIMITS } from '#lake/limits'
import {
  createArrayNode,
  createCallbackNode,
  createValueNode,
  mapChildren,
  replaceOuterScopes,
} from '#lake/syntax-tree'
import type { LakeDocument } from '#lake/types'
import type { Dataset } from './dataset'
import { toPipeline, type Pipeline } from './pipeline'
import { toPredicate, type Evaluator } from './predicate'
import type { SqlCondition } from './sql-condition'
import { MAX_OPERAND_COUNT, translateFilter } from './sql-filter'
import { translateOrder } from './sql-order'

const SORT_BATCH_SIZE = 2_000

/** Evaluates `node` with groq-js, whose errors are all reported as query errors. */
export function evaluateNode(node: ExprNode, options: EvaluateOptions): unknown {
  try {
    return evaluateSync(node, {
      dataset: [],
      sanity: { projectId: PROJECT_ID, dataset: DATASET_NAME },
      ...options,
    }).data
  } catch (error) {
    if (error instanceof LakeError || (error instanceof Error && error.name === 'SqliteError')) throw error
    throw new LakeError(
      400,
      'queryEvaluationError',
      `The query cannot be evaluated: ${getErrorMessage(error)}`,
    )
  }
}

/** One execution of a query. Each `*` is pushed down to SQLite as far as possible; groq-js evaluates the rest. */
export class QueryEvaluation {
  private readonly options: EvaluateOptions

  constructor(
    private readonly dataset: Dataset,
    identity: string,
  ) {
    const referenceCache = new LRUCache<string, { document?: LakeDocument }>({
      max: 256,
      memoMethod: (id) => ({ document: dataset.findById(id) }),
    })
    this.options = {
      identity,
      timestamp: new Date(),
      dereference: ({ _ref }) => referenceCache.memo(_ref).document,
    }
  }

  readonly evaluate = (node: ExprNode): unknown => this.compile(node)(null)

  /** Passes each row of the pipeline `list` to `callback` as it is produced, without retaining any. */
  forEachRow(list: ExprNode, callback: (row: unknown) => void): void {
    const emitNode = createCallbackNode(createArrayNode([{ type: 'This' }]), ([row]) => callback(row))
    this.evaluate({ type: 'Map', base: list, expr: emitNode })
  }

  private readonly compile = (node: ExprNode): Evaluator => {
    const narrowed = this.narrowNode(node)
    return (root) => evaluateNode(narrowed, { ...this.options, root })
  }

  private narrowNode(node: ExprNode): ExprNode {
    if (!toPipeline(node)) return mapChildren(node, (child) => this.narrowNode(child))
    let scopeDepth = 0
    replaceOuterScopes(node, (level) => createValueNode((scopeDepth = Math.max(scopeDepth, level))))
    const parents = Array.from({ length: scopeDepth }, (_, index): ExprNode => ({
      type: 'Parent',
      n: index + 1,
    }))
    let cached: { result: unknown } | undefined
    // The projection opens a scope as a filter does, so that `^` means there what it means in `node`.
    return createCallbackNode(
      { type: 'Projection', base: createValueNode({}), expr: createArrayNode(parents) },
      (outerScopes) => {
        if (cached && scopeDepth === 0) return cached.result
        const pipeline = toPipeline(
          replaceOuterScopes(node, (level) => createValueNode(outerScopes[level - 1])),
        )
        cached = { result: pipeline && this.runPipeline(pipeline) }
        return cached.result
      },
    )
  }

  private runPipeline(pipeline: Pipeline): unknown {
    const { conditions, residualConditions } = this.splitConditions(pipeline.conditions)
    if (pipeline.result === 'count') {
      const total = this.countMatches(conditions, residualConditions)
      return Math.max(0, Math.min(total, pipeline.end) - pipeline.start)
    }
    const rows = pipeline.start < pipeline.end ? this.listRows(pipeline, conditions, residualConditions) : []
    return pipeline.result === 'first' ? rows[0] : rows
  }

  /** Splits `nodes` into SQL conditions and the residual conditions that groq-js must check afterwards. */
  private splitConditions(nodes: ExprNode[]): { conditions: SqlCondition[]; residualConditions: ExprNode[] } {
    const { perspective, computedColumns } = this.dataset
    const context = { perspective, computedColumns, evaluate: this.evaluate }
    const translated = nodes.slice(0, MAX_OPERAND_COUNT).map((node) => translateFilter(node, context))
    return {
      conditions: translated.filter((condition) => condition !== undefined),
      residualConditions: nodes.filter((_, index) => !translated[index]?.exact),
    }
  }

  private countMatches(conditions: SqlCondition[], residualConditions: ExprNode[]): number {
    if (residualConditions.length === 0) return this.dataset.countDocuments(conditions)
    const documents = this.iterateMatches(conditions, residualConditions, undefined, 0, Infinity)
    let total = 0
    while (!documents.next().done) total++
    return total
  }

  private listRows(
    pipeline: Pipeline,
    conditions: SqlCondition[],
    residualConditions: ExprNode[],
  ): unknown[] {
    const { start, end, mapsBeforeOrder, maps } = pipeline
    const order = translateOrder(pipeline, this.dataset)
    if (!order) {
      const documents = this.iterateMatches(conditions, residualConditions, undefined, 0, Infinity)
      return this.sortDocuments(documents, pipeline).slice(start).map(this.createMapper(maps))
    }
    const map = this.createMapper([...mapsBeforeOrder, ...maps])
    const rows: unknown[] = []
    for (const document of this.iterateMatches(conditions, residualConditions, order, start, end))
      appendRow(rows, map(document))
    return rows
  }

  private *iterateMatches(
    conditions: SqlCondition[],
    residualConditions: ExprNode[],
    order: string | undefined,
    start: number,
    end: number,
  ): Generator<LakeDocument> {
    const predicates = residualConditions.map((node) => toPredicate(node, this.compile))
    const isExact = predicates.length === 0
    let position = isExact ? start : 0
    const expectedCount = isExact ? end - start : 2 * end + 50
    for (const document of this.dataset.selectDocuments({
      conditions,
      order,
      skip: position,
      expectedCount,
    })) {
      if (
        !this.dataset.reader.runWithoutRetaining(() => predicates.every((predicate) => predicate(document)))
      )
        continue
      if (position >= start) yield document
      if (++position >= end) return
    }
  }

  /** Sorts in batches, so that selecting the top rows of a large type uses bounded memory. */
  private sortDocuments(
    documents: Iterable<LakeDocument>,
    { mapsBeforeOrder, order = [], end }: Pipeline,
  ): unknown[] {
    const map = this.createMapper(mapsBeforeOrder)
    const sort = this.compile({ type: 'PipeFuncCall', name: 'order', base: { type: 'This' }, args: order })
    const selectTopRows = (rows: unknown[]): unknown[] =>
      this.dataset.reader.runWithoutRetaining(() => sort(rows) as unknown[]).slice(0, end)
    let rows: unknown[] = []
    for (const document of documents) {
      appendRow(
        rows,
        end <= SORT_BATCH_SIZE ? this.dataset.reader.runWithoutRetaining(() => map(document)) : map(document),
      )
      if (rows.length >= end + SORT_BATCH_SIZE) rows = selectTopRows(rows)
    }
    return selectTopRows(rows)
  }

  private createMapper(maps: ExprNode[]): Evaluator {
    const steps = maps.map(this.compile)
    return (row) => steps.reduce((value, step) => step(value), row)
  }
}

function appendRow(rows: unknown[], row: unknown): void {
  if (rows.push(row) > LIMITS.queryRows) {
    throw createTooLargeError(`A query may select ${LIMITS.queryRows} documents at most. Work in pages.`)
  }
}
