import { purgeSessions } from '#core/auth/sessions'
import { purgeRateLimits } from '#core/db/rate-limits'
import { HOUR } from '#core/lib/time'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'

export function createStaffJobs({ db }: Runtime): Job[] {
  return [
    { name: 'purge sign-ins', intervalMs: HOUR, run: () => purgeSessions(db) },
    { name: 'purge rate limits', intervalMs: HOUR, run: () => purgeRateLimits(db) },
  ]
}
