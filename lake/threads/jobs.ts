import type { StreamEvent, StreamRequest, TransactionTail } from '#lake/changes/transaction-tail'
import type { LakeErrorInfo } from '#lake/errors'
import { readExportPage } from '#lake/export/export-page'
import { handlePastDocuments, handleTransactionLog } from '#lake/history/handle-history'
import { pruneHistory } from '#lake/history/prune'
import { erasePurgedBytes } from '#lake/history/purge'
import { handleDocuments, handleQuery } from '#lake/query/handle-query'
import { indexExpressions } from '#lake/store/computed-columns'
import { readPreferences, writePreferences } from '#lake/store/preferences'
import type { Store } from '#lake/store/store'
import { handleActions, handleMutations, handleUpload } from '#lake/write/handle-write'

/** The jobs that a worker can run. Each returns its result, if any, as a string or bytes. */
export const JOB_HANDLERS = {
  ping: (): void => {},
  query: handleQuery,
  documents: handleDocuments,
  exportPage: readExportPage,
  transactionLog: handleTransactionLog,
  pastDocuments: handlePastDocuments,
  mutations: handleMutations,
  actions: handleActions,
  upload: handleUpload,
  indexExpressions,
  pruneHistory,
  erasePurgedBytes,
  readPreferences,
  writePreferences,
  openStream: (_: Store, request: StreamRequest, tail: TransactionTail): void => tail.open(request),
  closeStream: (_: Store, stream: number, tail: TransactionTail): void => tail.close(stream),
}

export type JobName = keyof typeof JOB_HANDLERS
export type JobInput<Name extends JobName> = Parameters<(typeof JOB_HANDLERS)[Name]>[1]
export type JobResult = Uint8Array<ArrayBuffer>

export type WorkerRequest = { type: 'job'; id: number; name: JobName; input: unknown } | { type: 'close' }

export type WorkerMessage =
  | { type: 'result'; id: number; result: JobResult }
  | { type: 'error'; id: number; info: LakeErrorInfo }
  | { type: 'events'; stream: number; events: StreamEvent[] }
  | { type: 'internalError'; error: unknown }
