import { closeSync, fsyncSync, mkdirSync, openSync, renameSync } from 'node:fs'
import { dirname } from 'node:path'
import { getAssetFilePath } from '#lake/assets/asset-names'
import type { ReceivedAsset } from '#lake/assets/upload'
import type { TransactionTail } from '#lake/changes/transaction-tail'
import { parseInput } from '#lake/errors'
import { parseJson } from '#lake/json'
import type { Store } from '#lake/store/store'
import type { Caller } from '#lake/types'
import { applyAction } from './actions'
import { commitTransaction } from './commit'
import { assertGranted } from './grants'
import { applyMutation, withArrayKeys } from './mutations'
import { actionsSchema, mutationsSchema, writeOptionsSchema } from './schemas'

interface WriteRequest {
  caller: Caller
  search: Record<string, string>
  body: Uint8Array
}

export function handleMutations(
  store: Store,
  { caller, search, body }: WriteRequest,
  tail: TransactionTail,
): string {
  const options = parseInput(writeOptionsSchema, search)
  const request = parseInput(mutationsSchema, parseJson(body, 'The request body'))
  const mutations = options.autoGenerateArrayKeys ? request.mutations.map(withArrayKeys) : request.mutations
  return commitTransaction(store, {
    caller,
    transactionId: request.transactionId ?? options.transactionId,
    dryRun: options.dryRun,
    tail,
    stage: (transaction) =>
      mutations.flatMap((mutation) =>
        applyMutation(transaction, mutation, caller.id, options.returnDocuments),
      ),
    finish({ transactionId, staged, reader }) {
      const results = staged.map(({ id, operation, deletedDocument }) => ({
        id: options.returnIds || options.returnDocuments ? id : undefined,
        operation,
        document: options.returnDocuments ? (deletedDocument ?? reader.findById(id)) : undefined,
      }))
      return JSON.stringify({ transactionId, results })
    },
  })
}

export function handleActions(
  store: Store,
  { caller, search, body }: WriteRequest,
  tail: TransactionTail,
): string {
  const options = parseInput(writeOptionsSchema, search)
  const request = parseInput(actionsSchema, parseJson(body, 'The request body'))
  return commitTransaction(store, {
    caller,
    transactionId: request.transactionId ?? options.transactionId,
    dryRun: request.dryRun || options.dryRun,
    tail,
    stage: (transaction) => request.actions.forEach((action) => applyAction(transaction, action)),
    finish: ({ transactionId }) => JSON.stringify({ transactionId }),
  })
}

function syncDirectory(path: string): void {
  const descriptor = openSync(path, 'r')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/**
 * The file is moved to the assets directory only after its document is authorized, and is on disk before the document
 * commits.
 */
export function handleUpload(
  store: Store,
  { caller, document, uploadedFile }: ReceivedAsset & { caller: Caller },
): string {
  assertGranted(caller, { id: document._id, after: document, mutations: [] })
  return commitTransaction(store, {
    caller,
    stage: (transaction) => transaction.create('createIfNotExists', document),
    finish({ reader }) {
      const file = getAssetFilePath(store.location.directory, document.path)
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
      renameSync(uploadedFile, file)
      // Windows cannot open a directory.
      if (process.platform !== 'win32') syncDirectory(dirname(file))
      return JSON.stringify({ document: reader.findById(document._id) })
    },
  })
}
