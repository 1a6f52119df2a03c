import type { ReactNode } from 'react'
import type { ScheduleSummary } from '#core/features/editorial/schedule-list'
import { formatLocalDateTime } from '#schemas/objects/publication'
import { useContentQuery } from '#studio/content-query'
import { SCHEDULED_QUEUE } from '#studio/publishing/queues'
import { staffApi, useStaffData } from '#studio/staff-api'
import { DocumentList } from '#studio/ui/document-list'
import { Panel } from '#studio/ui/layout'

type ScheduledItem = Pick<ScheduleSummary, 'id' | 'type' | 'title' | 'publishAt'> & Partial<ScheduleSummary>

const MAX_ITEM_COUNT = 20
/** Documents that a script has published with a future date. */
const FUTURE_DATED_QUERY = `*[${SCHEDULED_QUEUE.filter}]{"id": _id, "type": _type, title, "publishAt": coalesce(publishedAt, startsAt)} | order(publishAt) [0...${MAX_ITEM_COUNT}]`
const QUERY_PARAMETERS = { types: SCHEDULED_QUEUE.types }

function formatNote({ publishAt, isUpdate, hasLaterEdits, problem }: ScheduledItem): string {
  if (problem) return `Schedule stopped. ${problem}`
  const suffix = hasLaterEdits ? ', without the latest edits' : ''
  return `${isUpdate ? 'Update scheduled' : 'Scheduled'} for ${formatLocalDateTime(publishAt)}${suffix}`
}

export function ScheduledPanel(): ReactNode {
  const { data: schedules, error } = useStaffData(staffApi.schedules, { query: {} }, 15_000)
  const futureDated = useContentQuery<ScheduledItem[]>(FUTURE_DATED_QUERY, QUERY_PARAMETERS, 'published')
  const items =
    error || futureDated === 'failed'
      ? 'failed'
      : schedules &&
        futureDated &&
        [...schedules, ...futureDated]
          .sort((a, b) => Date.parse(a.publishAt) - Date.parse(b.publishAt))
          .slice(0, MAX_ITEM_COUNT)
  return (
    <Panel title={SCHEDULED_QUEUE.title}>
      <DocumentList documents={items} emptyMessage="Nothing at the moment." getCaption={formatNote} />
    </Panel>
  )
}
