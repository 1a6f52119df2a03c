import { purgeEnquiries } from '#core/features/enquiries/inbox'
import { HOUR } from '#core/lib/time'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'

export function createEnquiryJobs({ db }: Runtime): Job[] {
  return [{ name: 'purge closed enquiries', intervalMs: HOUR, run: () => purgeEnquiries(db) }]
}
