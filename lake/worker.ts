import { getPriority, setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import { TransactionTail } from './changes/transaction-tail'
import { getErrorMessage, toLakeError } from './errors'
import { openStore } from './store/open-store'
import type { Store, StoreLocation } from './store/store'
import { JOB_HANDLERS, type WorkerMessage, type WorkerRequest } from './threads/jobs'

/** The interval of polling for writes by other processes. This thread's own writes are broadcast immediately. */
const POLL_INTERVAL_MS = 25

function postToMainThread(message: WorkerMessage, transfer?: ArrayBuffer[]): void {
  parentPort?.postMessage(message, transfer)
}

/** SQLite's errors are not native Errors, so structured cloning would drop their message. */
function toCloneableError(error: unknown): Error {
  const stack = error instanceof Error ? error.stack : undefined
  return Object.assign(new Error(getErrorMessage(error)), { stack })
}

function reportInternalError(error: unknown): void {
  postToMainThread({ type: 'internalError', error: toCloneableError(error) })
}

function openWorkerStore(): Store {
  try {
    return openStore(workerData as StoreLocation)
  } catch (error) {
    throw toCloneableError(error)
  }
}

// On Linux, priority is per thread: lower this worker's, so that the process's other threads run first.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), 5))

const store = openWorkerStore()
const tail = new TransactionTail(store, (streamId, events) =>
  postToMainThread({ type: 'events', stream: streamId, events }),
)

function broadcastNewTransactions(): void {
  try {
    tail.processNewTransactions()
  } catch (error) {
    reportInternalError(error)
  }
}

let pollTimer: NodeJS.Timeout | undefined

parentPort?.on('message', (message: WorkerRequest) => {
  if (message.type === 'close') {
    clearInterval(pollTimer)
    store.close()
    parentPort?.close()
    return
  }
  const { id, name, input } = message
  if (name === 'openStream') pollTimer ??= setInterval(broadcastNewTransactions, POLL_INTERVAL_MS)
  try {
    const result = JOB_HANDLERS[name](store, input as never, tail) ?? ''
    const resultBytes = typeof result === 'string' ? new TextEncoder().encode(result) : result
    postToMainThread({ type: 'result', id, result: resultBytes }, [resultBytes.buffer])
  } catch (error) {
    postToMainThread({ type: 'error', id, info: toLakeError(error, reportInternalError).info })
  }
  broadcastNewTransactions()
})
