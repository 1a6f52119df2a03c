import { randomBytes } from 'node:crypto'
import { createValidationError } from '#lake/errors'
import { isRecord, mapJson } from '#lake/json'
import { Dataset } from '#lake/query/dataset'
import { QueryEvaluation } from '#lake/query/evaluation'
import { parseQuery } from '#lake/query/parse-query'
import type { LakeDocument } from '#lake/types'
import type { Mutation, MutationSelection } from './schemas'
import type { Transaction } from './transaction'

interface MutationResult {
  id: string
  operation: 'create' | 'update' | 'delete' | 'none'
  deletedDocument?: LakeDocument
}

/** A query is evaluated against the state before the transaction. */
function selectIds(
  { reader }: Transaction,
  { id, query, params }: MutationSelection,
  userId: string,
): string[] {
  if (id !== undefined && query === undefined) return [id].flat()
  if (id !== undefined || query === undefined)
    throw createValidationError('A patch or delete needs either an id or a query')
  const selected = new QueryEvaluation(new Dataset(reader, 'raw'), userId).evaluate(parseQuery(query, params))
  return [selected ?? []].flat().map((document: unknown) => {
    if (isRecord(document) && typeof document._id === 'string') return document._id
    throw createValidationError('The query of a patch or delete must give documents')
  })
}

export function applyMutation(
  transaction: Transaction,
  mutation: Mutation,
  userId: string,
  returnDocuments: boolean,
): MutationResult[] {
  if (mutation.patch) {
    const { id, query, params, ...operations } = mutation.patch
    return selectIds(transaction, { id, query, params }, userId).map((targetId) => {
      transaction.patch(targetId, operations)
      return { id: targetId, operation: 'update' }
    })
  }
  if (mutation.delete) {
    const { purge, ...selection } = mutation.delete
    return selectIds(transaction, selection, userId).flatMap((id) => {
      // A copy, since large fields load lazily from rows that the commit removes.
      const deletedDocument = returnDocuments ? structuredClone(transaction.get(id)) : undefined
      return transaction.delete(id, purge) ? [{ id, operation: 'delete', deletedDocument }] : []
    })
  }
  return (['create', 'createIfNotExists', 'createOrReplace'] as const).flatMap((kind) => {
    const document = mutation[kind]
    return document ? [{ id: document._id, operation: transaction.create(kind, document) }] : []
  })
}

export function withArrayKeys(mutation: Mutation): Mutation {
  const withKey = (item: unknown): unknown =>
    isRecord(item) && !item._key ? { ...item, _key: randomBytes(6).toString('hex') } : item
  return mapJson(mutation, (node) => (Array.isArray(node) ? node.map(withKey) : node))
}
