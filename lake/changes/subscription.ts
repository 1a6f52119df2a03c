import type { ExprNode } from 'groq-js'
import * as z from 'zod'
import { hasReleaseDefaults } from '#lake/api-version'
import { createValidationError, parseInput } from '#lake/errors'
import { computeEffects, type Revision, type TransactionRow } from '#lake/history/revisions'
import { isVersionId } from '#lake/ids'
import { LIMITS } from '#lake/limits'
import { evaluateNode } from '#lake/query/evaluation'
import { parseQuery, parseQueryParams } from '#lake/query/parse-query'
import { toPipeline } from '#lake/query/pipeline'
import { mapChildren } from '#lake/syntax-tree'
import { runWithTimeout } from '#lake/timeout'
import type { LakeDocument } from '#lake/types'

const optionsSchema = z.object({
  query: z.string().min(1),
  includeResult: z.stringbool().default(false),
  includePreviousRevision: z.stringbool().default(false),
  includeMutations: z.stringbool().default(true),
  includeAllVersions: z.stringbool().default(false),
  enableResume: z.stringbool().default(false),
  visibility: z.enum(['transaction', 'query', 'sync', 'async']).default('transaction'),
  effectFormat: z.literal('mendoza').optional(),
})

export interface StoredChange extends Revision {
  id: string
  /** A JSON array, in which null represents the resulting document. */
  mutations: string
}

export interface ChangeMatch {
  change: StoredChange
  transition: 'appear' | 'update' | 'disappear'
}

/** As in Sanity, only the filter applies: projections, order and slices are ignored. */
function extractConditions(node: ExprNode): ExprNode[] {
  const pipeline = toPipeline(node)
  if (pipeline) return pipeline.conditions
  if ('base' in node && node.base) return extractConditions(node.base)
  throw createValidationError('The query of a listener must start with *')
}

/** A filter is evaluated on the changed document alone, where a join would never match. */
function assertNoJoins(node: ExprNode): ExprNode {
  if (node.type === 'Deref' || node.type === 'Everything')
    throw createValidationError(
      'The filter of a listener cannot use a join (->) or a subquery (*). Compare _ref instead.',
    )
  return mapChildren(node, assertNoJoins)
}

function parseMutations({ mutations, after }: StoredChange): object[] {
  return (JSON.parse(mutations) as Record<string, unknown>[]).map((mutation) =>
    Object.fromEntries(Object.entries(mutation).map(([kind, value]) => [kind, value ?? after])),
  )
}

/** The filter and options of one listener. */
export class ListenerSubscription {
  readonly options: z.infer<typeof optionsSchema>
  private readonly conditions: ExprNode[]
  private readonly includesVersions: boolean

  constructor(
    search: Record<string, string>,
    private readonly identity: string,
    apiVersion: string,
  ) {
    this.options = parseInput(optionsSchema, search)
    this.includesVersions = this.options.includeAllVersions || !hasReleaseDefaults(apiVersion)
    this.conditions = runWithTimeout(LIMITS.listenerMs, 'The query', () =>
      extractConditions(parseQuery(this.options.query, parseQueryParams(search))).map(assertNoJoins),
    )
  }

  matchChanges(changes: StoredChange[]): ChangeMatch[] {
    return changes.flatMap((change): ChangeMatch[] => {
      if (isVersionId(change.id) && !this.includesVersions) return []
      const [matchesBefore, matchesAfter] = [
        this.matchesFilter(change.before),
        this.matchesFilter(change.after),
      ]
      if (!matchesBefore && !matchesAfter) return []
      return [
        {
          change,
          transition: matchesBefore && matchesAfter ? 'update' : matchesAfter ? 'appear' : 'disappear',
        },
      ]
    })
  }

  /** The Studio buffers events until it has `transactionTotalEvents` of them, so that value counts only `matches`. */
  buildEvents(transaction: TransactionRow, matches: ChangeMatch[]): { id: string; data: string }[] {
    const { includeResult, includePreviousRevision, includeMutations, effectFormat, visibility } =
      this.options
    return matches.map(({ change, transition }, index) => {
      const eventId = `${transaction.id}#${change.id}`
      const event = {
        eventId,
        documentId: change.id,
        transactionId: transaction.id,
        transition,
        identity: transaction.author,
        timestamp: transaction.timestamp,
        visibility: visibility === 'query' ? 'query' : 'transaction',
        previousRev: change.before?._rev,
        resultRev: transaction.id,
        transactionTotalEvents: matches.length,
        transactionCurrentEvent: index,
        mutations: includeMutations ? parseMutations(change) : undefined,
        effects: effectFormat && computeEffects(change),
        result: includeResult ? change.after : undefined,
        previous: includePreviousRevision ? change.before : undefined,
      }
      return { id: eventId, data: JSON.stringify(event) }
    })
  }

  private matchesFilter(root: LakeDocument | undefined): boolean {
    const { identity } = this
    return (
      root !== undefined && this.conditions.every((node) => evaluateNode(node, { root, identity }) === true)
    )
  }
}
