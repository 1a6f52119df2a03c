import { publishDueDocuments, purgeCancelledSchedules } from '#core/features/editorial/publish-due'
import { MINUTE, SECOND } from '#core/lib/time'
import { logError } from '#server/log'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'
import { getScheduleContext } from './schedule-context'

export function createEditorialJobs(runtime: Runtime): Job[] {
  return [
    {
      name: 'publish scheduled documents',
      intervalMs: SECOND,
      run: (signal) =>
        publishDueDocuments(getScheduleContext(runtime), signal, (error) =>
          logError('publish scheduled documents', error),
        ),
    },
    {
      name: 'purge cancelled schedules',
      intervalMs: MINUTE,
      run: () => purgeCancelledSchedules(getScheduleContext(runtime)),
    },
  ]
}
