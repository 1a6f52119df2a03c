import { useEffect } from 'react'
import type { SanityDocument } from 'sanity'
import type { ScheduleSummary } from '#core/features/editorial/schedule-list'
import { staffApi, useStaffData } from '#studio/staff-api'

const POLL_INTERVAL_MS = 15_000

/** Returns the document's schedule. Queries the server because `draft.scheduledFor` alone is not an approval. */
export function useSchedule(id: string, draft: SanityDocument | null): ScheduleSummary | undefined {
  const publishAt = draft?.scheduledFor
  const { data, revalidate } = useStaffData(
    staffApi.schedules,
    { query: { document: id } },
    publishAt ? POLL_INTERVAL_MS : 0,
  )
  const scheduledRevision = publishAt && draft?._rev
  useEffect(() => {
    if (scheduledRevision) void revalidate()
  }, [scheduledRevision, revalidate])
  return data?.find((schedule) => schedule.id === id && schedule.publishAt === publishAt)
}
