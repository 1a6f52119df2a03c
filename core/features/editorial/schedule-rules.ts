import type { SourceDocument } from '#core/catalog/entry'
import { getDateField, getLiveDate } from '#schemas/scheduling'
import type { ScheduleRow } from './schedule-tables'

export interface DocumentPair {
  draft?: SourceDocument
  published?: SourceDocument
}

/**
 * `cancelled`: the draft was published, discarded or taken off the schedule.
 * `conflict`: the published document was edited or taken down, which the snapshot must not undo.
 */
export function getScheduleState(
  { publishAt, publishedRevision }: Pick<ScheduleRow, 'publishAt' | 'publishedRevision'>,
  { draft, published }: { draft?: Record<string, unknown>; published?: { _rev: string } },
): 'pending' | 'cancelled' | 'conflict' {
  if (draft?.scheduledFor !== publishAt) return 'cancelled'
  return (published?._rev ?? null) === publishedRevision ? 'pending' : 'conflict'
}

/** Returns the date field of `published`, as a patch, if readers see it. A line-up always takes its new start date. */
export function getRetainedDate(published: SourceDocument | undefined, now: Date): Record<string, string> {
  const date = getDateField(published?._type) === 'publishedAt' && getLiveDate(published, now)
  return date ? { publishedAt: date } : {}
}

const DRAFT_ONLY_FIELDS = new Set(['_rev', '_updatedAt', '_system', 'readyForReview', 'scheduledFor'])

/** What Sanity's publish action does to a reference that was made while its target was unpublished. */
function strengthenReference(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('_strengthenOnPublish' in value)) return value
  const { _weak, _strengthenOnPublish, ...reference } = value as Record<string, unknown>
  return reference
}

/** Returns the JSON of the document that `draft` becomes when it is published. */
export function createSnapshot(
  documentId: string,
  draft: SourceDocument,
  published: SourceDocument | undefined,
  now: Date,
): string {
  const content = Object.entries(draft).filter(([name]) => !DRAFT_ONLY_FIELDS.has(name))
  const snapshot = {
    ...Object.fromEntries(content),
    ...getRetainedDate(published, now),
    _id: documentId,
    _createdAt: (published ?? draft)._createdAt,
  }
  return JSON.stringify(snapshot, strengthenReference)
}
