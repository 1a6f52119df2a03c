import type { PatchOperations } from '@sanity/client'
import { isFutureTimestamp } from '#schemas/objects/publication'
import { getDateField, getLiveDate } from '#schemas/scheduling'

type DocumentFields = Record<string, unknown> | null

/** Returns the value of the document's date field if it is in the future. */
export function findScheduledDate(document: DocumentFields): string | undefined {
  const dateField = getDateField(document?._type)
  const date = dateField && document?.[dateField]
  return isFutureTimestamp(date) ? date : undefined
}

/**
 * Returns the patch that unsets `readyForReview` and `scheduledFor` on publish. An empty date, or one that only timed a
 * scheduled update, is replaced with the original publication date.
 */
export function buildPublishPatch(
  draft: NonNullable<DocumentFields>,
  published: DocumentFields,
): PatchOperations | undefined {
  const dateField = getDateField(draft._type)
  if (!dateField || (draft[dateField] && !draft.readyForReview && !draft.scheduledFor)) return undefined
  const now = new Date()
  const liveDate = getLiveDate(published, now)
  const isUpdateTime = Date.parse(String(draft.publishedAt)) === Date.parse(String(draft.scheduledFor))
  const date = (isUpdateTime && liveDate) || draft[dateField] || liveDate || now.toISOString()
  return { set: { [dateField]: date }, unset: ['readyForReview', 'scheduledFor'] }
}
