import type { Database } from '#core/db/database'
import { consumeRateLimits, refundRateLimits, type RateLimit } from '#core/db/rate-limits'
import { AppError } from '#core/lib/errors'
import { MINUTE } from '#core/lib/time'

export function createAttemptLimit(key: string, maxCount = 5): RateLimit {
  return { key, maxCount, windowMs: 15 * MINUTE }
}

/** Runs `verify` under `limits`, which only failed attempts consume. Throws 429 if one is exhausted. */
export async function withAttemptLimits(
  db: Database,
  limits: RateLimit[],
  verify: () => Promise<boolean>,
): Promise<boolean> {
  if (!(await consumeRateLimits(db, limits))) {
    throw new AppError(429, 'too_many_attempts', 'Too many failed attempts. Try again in 15 minutes.')
  }
  const isValid = await verify()
  if (isValid) await refundRateLimits(db, limits)
  return isValid
}
