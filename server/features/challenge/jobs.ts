import { purgePlayers } from '#core/features/challenge/players'
import { HOUR } from '#core/lib/time'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'

export function createChallengeJobs({ db }: Runtime): Job[] {
  return [
    { name: 'purge unused players', intervalMs: HOUR, run: (signal) => purgePlayers(db, new Date(), signal) },
  ]
}
