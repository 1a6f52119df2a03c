import * as z from 'zod'
import { createNotFoundError, parseInput } from '#lake/errors'
import { LIMITS } from '#lake/limits'
import { DocumentReader } from '#lake/store/document-reader'
import type { Store } from '#lake/store/store'
import {
  computeEffects,
  findLastExistingState,
  findStateAtSequence,
  iterateRevisions,
  type TransactionRow,
} from './revisions'

interface HistoryRequest {
  ids: string[]
  search: Record<string, string>
}

const timestampSchema = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString())

const logOptionsSchema = z.object({
  fromTransaction: z.string().optional(),
  toTransaction: z.string().optional(),
  fromTime: timestampSchema.default(''),
  toTime: timestampSchema.default('9999'),
  authors: z.string().optional(),
  reverse: z.stringbool().default(false),
  limit: z.coerce.number().int().min(1).max(LIMITS.historyPageSize).default(100),
  effectFormat: z.literal('mendoza').optional(),
})

const pastDocumentsOptionsSchema = z.object({
  revision: z.string().optional(),
  time: timestampSchema.default('9999'),
  lastRevision: z.stringbool().default(false),
})

function getTransactionSequence(store: Store, transactionId: string): number {
  const sequence = store.getValue<number>('SELECT sequence FROM transactions WHERE id = ?', transactionId)
  if (sequence === undefined) throw createNotFoundError(`There is no transaction "${transactionId}"`)
  return sequence
}

function listTransactions(
  store: Store,
  ids: string[],
  options: z.infer<typeof logOptionsSchema>,
): TransactionRow[] {
  const authors = options.authors ? JSON.stringify(options.authors.split(',')) : null
  return store.listRows<TransactionRow>(
    `SELECT * FROM transactions
     WHERE sequence IN (SELECT sequence FROM changes WHERE document_id IN (SELECT value FROM json_each(?)))
       AND +sequence BETWEEN ? AND ? AND timestamp BETWEEN ? AND ?
       AND (? IS NULL OR author IN (SELECT value FROM json_each(?)))
     ORDER BY sequence ${options.reverse ? 'DESC' : 'ASC'} LIMIT ?`,
    JSON.stringify(ids),
    options.fromTransaction ? getTransactionSequence(store, options.fromTransaction) : 0,
    options.toTransaction ? getTransactionSequence(store, options.toTransaction) : Number.MAX_SAFE_INTEGER,
    options.fromTime,
    options.toTime,
    authors,
    authors,
    options.limit,
  )
}

/** Returns the transactions that changed any of `ids`, as NDJSON. Both bounds are inclusive. */
export function handleTransactionLog(store: Store, { ids, search }: HistoryRequest): string {
  const options = parseInput(logOptionsSchema, search)
  return store.read(() => {
    const reader = new DocumentReader(store)
    const entries = new Map(
      listTransactions(store, ids, options).map(({ sequence, ...transaction }) => [
        sequence,
        { ...transaction, documentIDs: [] as string[], mutations: [], effects: {} as Record<string, object> },
      ]),
    )
    if (entries.size === 0) return ''
    for (const id of new Set(ids)) {
      for (const revision of iterateRevisions(reader, id, Math.min(...entries.keys()) - 1)) {
        const entry = entries.get(revision.sequence)
        entry?.documentIDs.push(id)
        if (entry && options.effectFormat) entry.effects[id] = computeEffects(revision)
      }
    }
    return [...entries.values()].map((entry) => `${JSON.stringify(entry)}\n`).join('')
  })
}

export function handlePastDocuments(store: Store, { ids, search }: HistoryRequest): string {
  const options = parseInput(pastDocumentsOptionsSchema, search)
  return store.read(() => {
    const reader = new DocumentReader(store)
    const latestSequenceSql =
      'SELECT sequence FROM transactions WHERE timestamp <= ? ORDER BY sequence DESC LIMIT 1'
    const sequence = options.revision
      ? getTransactionSequence(store, options.revision)
      : (store.getValue<number>(latestSequenceSql, options.time) ?? 0)
    const states = ids.map((id) =>
      options.lastRevision ? findLastExistingState(reader, id) : findStateAtSequence(reader, id, sequence),
    )
    return JSON.stringify({ documents: states.filter((state) => state !== undefined) })
  })
}
