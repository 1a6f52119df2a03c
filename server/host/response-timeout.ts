import { AppError } from '#core/lib/errors'
import { SECOND } from '#core/lib/time'
import { withTimeout } from '#core/lib/timeout'

const RESPONSE_TIMEOUT_MS = 15 * SECOND

/** Returns a 503 if `response` does not settle within RESPONSE_TIMEOUT_MS, as when the database hangs. */
export function withResponseTimeout(response: Promise<Response>): Promise<Response> {
  return withTimeout(RESPONSE_TIMEOUT_MS, response, () => {
    const error = new AppError(503, 'too_slow', 'The site took too long to answer. Try again in a minute.')
    return Response.json(error, { status: error.status, headers: { 'retry-after': '60' } })
  })
}
