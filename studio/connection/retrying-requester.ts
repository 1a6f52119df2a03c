import { requester } from '@sanity/client'
import { catchError, defer, of, retry, throwError, timer, type Observable } from 'rxjs'
import { redirectIfSessionExpired } from '#studio/staff-api'

const RETRY_DELAY_MS = 1_000
const MAX_OUTAGE_RETRY_COUNT = 60
/** The lake is running and failed on this request, so the error is likely to repeat. */
const MAX_INTERNAL_ERROR_RETRY_COUNT = 3
const WRITE_FAILED_MESSAGE =
  'The site did not confirm this change. Try again in a moment, and tell an admin if it keeps failing.'

interface ClientRequest {
  url: string
  method?: string
  query?: { tag?: string }
  body?: { transactionId?: string }
}

interface RequestError {
  statusCode?: number
  details?: { type?: string }
}

function isOutage({ statusCode }: RequestError): boolean {
  return statusCode === undefined || (statusCode >= 502 && statusCode <= 504)
}

/** A write with a `transactionId` is idempotent: the lake rejects a duplicate id. */
function isIdempotent({ url, method = 'GET', body }: ClientRequest): boolean {
  return method === 'GET' || /\/data\/query\/|\/keyvalue/.test(url) || Boolean(body?.transactionId)
}

/** Reads and autosaves have no limit: their failure would crash the Studio and discard unsaved text. */
function getMaxRetryCount({ body, query }: ClientRequest, { details }: RequestError): number {
  if (!body?.transactionId || query?.tag?.endsWith('document.commit')) return Infinity
  return details?.type === 'internalError' ? MAX_INTERNAL_ERROR_RETRY_COUNT : MAX_OUTAGE_RETRY_COUNT
}

function sendWithRetry(request: ClientRequest): Observable<unknown> {
  return defer(() => requester(request) as Observable<unknown>).pipe(
    retry({
      delay(failure: RequestError, retryCount) {
        if (failure.statusCode === 401) return redirectIfSessionExpired()
        if (!isOutage(failure) || !isIdempotent(request)) return throwError(() => failure)
        if (retryCount <= getMaxRetryCount(request, failure)) return timer(RETRY_DELAY_MS)
        return throwError(() => new Error(WRITE_FAILED_MESSAGE, { cause: failure }))
      },
    }),
    catchError((failure: RequestError) => {
      // The write was committed, and only its response was lost.
      if (failure.details?.type === 'transactionAlreadyExistsError') {
        return of({
          type: 'response',
          statusCode: 200,
          headers: {},
          body: { transactionId: request.body?.transactionId, results: [] },
        })
      }
      throw failure
    }),
  )
}

/**
 * Retries during a network failure or server restart, and redirects to the login page if the session has expired. By
 * default the Studio crashes on a failed read and loses unsaved text.
 */
export const sendRetryingRequest = sendWithRetry as unknown as typeof requester
