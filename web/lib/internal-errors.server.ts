import { AppError, isAppError } from '#core/lib/errors'
import type { SiteContext } from '#core/site-context'

/**
 * Logs an internal error from `operation`, such as a database outage, and throws a 503 AppError instead, so that a form
 * retains its values.
 */
export async function withInternalErrorHandling<Result>(
  { logError }: Pick<SiteContext, 'logError'>,
  operation: () => Result,
): Promise<Awaited<Result>> {
  try {
    return await operation()
  } catch (error) {
    if (isAppError(error) || error instanceof Response) throw error
    logError(error)
    throw new AppError(
      503,
      'unavailable',
      'Something has gone wrong on our side. Try again in a few minutes.',
    )
  }
}
