import { SECOND } from '#core/lib/time'
import { withTimeout } from '#core/lib/timeout'

const QUERY_TIMEOUT_MS = 3 * SECOND

/** Returns undefined if `query` rejects or exceeds QUERY_TIMEOUT_MS, so that the rest of the page is still served. */
export function queryOrUndefined<Value>(
  { logError }: { logError(error: unknown): void },
  query: Promise<Value>,
): Promise<Value | undefined> {
  const handleError = (error: unknown): undefined => void logError(error)
  return withTimeout(QUERY_TIMEOUT_MS, query.catch(handleError), () =>
    handleError(new Error(`Database query timed out after ${QUERY_TIMEOUT_MS} ms`)),
  )
}
