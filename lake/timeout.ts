import { createContext, Script } from 'node:vm'
import { LakeError } from './errors'
import { isRecord } from './json'

export const TIMEOUT_ERROR_TYPE = 'timeLimitError'

export const createTimeoutError = (description: string): LakeError =>
  new LakeError(400, TIMEOUT_ERROR_TYPE, description)

const context = createContext()
const callbackScript = new Script('work()')

/**
 * Interrupts the synchronous `callback` after `timeoutMs`, even inside a regular expression, and leaves the thread
 * usable. An interruption skips the `finally` blocks inside `callback`, so open transactions outside it.
 */
export function runWithTimeout<Result>(timeoutMs: number, subject: string, callback: () => Result): Result {
  context.work = callback
  try {
    return callbackScript.runInContext(context, { timeout: timeoutMs, displayErrors: false }) as Result
  } catch (error) {
    if (!isRecord(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    throw createTimeoutError(`${subject} passed its time limit of ${timeoutMs} ms`)
  } finally {
    context.work = undefined
  }
}
