import * as z from 'zod'
import { TYPE_NAMES, type TypeName } from '#schemas/index'
import { getScheduleState } from './schedule-rules'
import { getDraftId, type ScheduleContext } from './schedules'

/** A schedule as the Studio shows it. */
export interface ScheduleSummary {
  id: string
  type: TypeName
  title: string
  publishAt: string
  /** True if readers see an earlier version until `publishAt`. */
  isUpdate: boolean
  /** True if the draft has edits that are not part of the scheduled version. */
  hasLaterEdits: boolean
  /** Why it will not be published, or has not been. */
  problem?: string
}

const CONFLICT_MESSAGE = 'It was changed or taken down after it was scheduled. Schedule or publish it again.'

const documentHeadersSchema = z.array(
  z.object({
    _id: z.string(),
    _rev: z.string(),
    _type: z.enum(TYPE_NAMES),
    title: z.unknown(),
    scheduledFor: z.unknown(),
  }),
)

/** Soonest first. With `documentId`, lists that document's schedule alone. */
export async function listSchedules(
  { db, client }: ScheduleContext,
  documentId?: string,
): Promise<ScheduleSummary[]> {
  const rows = await db
    .selectFrom('publicationSchedules')
    .select(['documentId', 'publishAt', 'draftRevision', 'publishedRevision', 'lastError'])
    .$if(documentId !== undefined, (query) => query.where('documentId', '=', documentId ?? ''))
    .orderBy('publishAt')
    .execute()
  if (rows.length === 0) return []
  const ids = rows.flatMap((row) => [row.documentId, getDraftId(row.documentId)])
  const response = await client.fetch<unknown>(
    '*[_id in $ids && _type in $types]{_id, _rev, _type, title, scheduledFor}',
    { ids, types: TYPE_NAMES },
    { perspective: 'raw' },
  )
  const headersById = new Map(documentHeadersSchema.parse(response).map((header) => [header._id, header]))
  return rows.flatMap((row) => {
    const [draft, published] = [headersById.get(getDraftId(row.documentId)), headersById.get(row.documentId)]
    const state = getScheduleState(row, { draft, published })
    if (!draft || state === 'cancelled') return []
    return {
      id: row.documentId,
      type: draft._type,
      title: typeof draft.title === 'string' ? draft.title : row.documentId,
      publishAt: row.publishAt,
      isUpdate: Boolean(published),
      hasLaterEdits: draft._rev !== row.draftRevision,
      problem: state === 'conflict' ? CONFLICT_MESSAGE : (row.lastError ?? undefined),
    }
  })
}
