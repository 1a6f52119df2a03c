import type { ScheduleContext } from '#core/features/editorial/schedules'
import type { Runtime } from '#server/runtime'

export function getScheduleContext({ db, cms }: Pick<Runtime, 'db' | 'cms'>): ScheduleContext {
  return { db, client: cms.client, now: new Date() }
}
