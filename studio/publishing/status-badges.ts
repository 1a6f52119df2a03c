import type { DocumentBadgeDescription, DocumentBadgeProps } from 'sanity'
import { findScheduledDate } from '#core/features/editorial/publish-dates'
import { formatLocalDateTime } from '#schemas/objects/publication'
import { useSchedule } from './schedule-status'

/** Shows the two statuses that Sanity's Draft and Published badges do not cover. */
export function StatusBadge({ draft, published }: DocumentBadgeProps): DocumentBadgeDescription | null {
  if (draft?.readyForReview) return { label: 'Ready for review', color: 'warning' }
  const date = findScheduledDate(published)
  return date ? { label: `Scheduled for ${formatLocalDateTime(date)}`, color: 'primary' } : null
}

export function ScheduleBadge({ id, draft }: DocumentBadgeProps): DocumentBadgeDescription | null {
  const schedule = useSchedule(id, draft)
  if (!schedule) return null
  const { publishAt, isUpdate, hasLaterEdits, problem } = schedule
  if (problem) return { label: 'Schedule stopped', title: problem, color: 'danger' }
  const label = `${isUpdate ? 'Update scheduled' : 'Scheduled'} for ${formatLocalDateTime(publishAt)}`
  return hasLaterEdits
    ? {
        label: 'Latest edits not scheduled',
        title: `${label}, without the latest edits. Press Schedule to include them.`,
        color: 'warning',
      }
    : { label, color: 'primary' }
}
