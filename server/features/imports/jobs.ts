import { HOUR } from '#core/lib/time'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'
import { purgeTemporaryDirectories } from './temporary-directory'

export function createImportJobs({ settings }: Runtime): Job[] {
  return [
    { name: 'purge abandoned imports', intervalMs: HOUR, run: () => purgeTemporaryDirectories(settings) },
  ]
}
