import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import type { Database } from '#core/db/database'
import { AppError } from '#core/lib/errors'
import { getPageCount, parsePageNumber } from '#core/lib/paging'
import { DAY, getIsoTimeAfter } from '#core/lib/time'
import { ENQUIRY_STATUSES, type EnquiryStatus } from '#schemas/features/enquiries/options'
import { listOptionValues } from '#schemas/options'
import type { Enquiry, EnquiryNote } from './tables'

const PAGE_SIZE = 20
const CLOSED_ENQUIRY_RETENTION_MS = 730 * DAY

export type InboxEnquiry = Enquiry & { overdue: boolean; notes: EnquiryNote[] }

export interface InboxPage {
  enquiries: InboxEnquiry[]
  counts: Record<EnquiryStatus | 'overdue', number>
  page: number
  pages: number
}

const enquiryStatusSchema = z.enum(listOptionValues(ENQUIRY_STATUSES), 'Use new, replied or closed.')
export const inboxQuerySchema = z.object({
  status: enquiryStatusSchema.optional(),
  page: z.string().transform(parsePageNumber).optional(),
})

async function countEnquiries(db: Database, now: string): Promise<InboxPage['counts']> {
  const countQuery = db.selectFrom('enquiries').select(({ fn }) => fn.countAll<number>().as('count'))
  const overdue = await countQuery
    .where('status', '=', 'new')
    .where('dueAt', '<', now)
    .executeTakeFirstOrThrow()
  const counts = { new: 0, replied: 0, closed: 0, overdue: Number(overdue.count) }
  for (const { status, count } of await countQuery.select('status').groupBy('status').execute())
    counts[status] = Number(count)
  return counts
}

/** Sorts new enquiries by `dueAt` ascending, and the others by `statusAt` descending. */
export async function getInboxPage(
  db: Database,
  { status = 'new', page: requestedPage = 1 }: z.output<typeof inboxQuerySchema>,
  currentTime: Date = new Date(),
): Promise<InboxPage> {
  const now = currentTime.toISOString()
  const counts = await countEnquiries(db, now)
  const pages = getPageCount(counts[status], PAGE_SIZE)
  const page = Math.min(requestedPage, pages)
  const pageQuery = db
    .selectFrom('enquiries')
    .where('status', '=', status)
    .orderBy(status === 'new' ? 'dueAt' : 'statusAt', status === 'new' ? 'asc' : 'desc')
    .orderBy('id')
    .limit(PAGE_SIZE)
    .offset((page - 1) * PAGE_SIZE)
  const notes = await db
    .selectFrom('enquiryNotes')
    .selectAll()
    .where('enquiryId', 'in', pageQuery.select('id'))
    .orderBy('writtenAt')
    .execute()
  const enquiries = (await pageQuery.selectAll().execute()).map((enquiry) => ({
    ...enquiry,
    overdue: status === 'new' && enquiry.dueAt < now,
    notes: notes.filter(({ enquiryId }) => enquiryId === enquiry.id),
  }))
  return { enquiries, counts, page, pages }
}

async function requireEnquiry(db: Database, id: string): Promise<void> {
  if (!(await db.selectFrom('enquiries').select('id').where('id', '=', id).executeTakeFirst()))
    throw new AppError(404, 'not_found', 'This enquiry is no longer there.')
}

export const statusChangeSchema = z.object({ status: enquiryStatusSchema })

export async function setEnquiryStatus(
  db: Database,
  id: string,
  { status }: z.output<typeof statusChangeSchema>,
): Promise<void> {
  await requireEnquiry(db, id)
  await db
    .updateTable('enquiries')
    .set({ status, statusAt: new Date().toISOString() })
    .where('id', '=', id)
    .execute()
}

export const newNoteSchema = z.object({
  text: z.string('Write a note.').trim().min(1, 'Write a note.').max(5_000, 'Use at most 5,000 characters.'),
})

export async function addEnquiryNote(
  db: Database,
  enquiryId: string,
  author: string,
  { text }: z.output<typeof newNoteSchema>,
): Promise<void> {
  await requireEnquiry(db, enquiryId)
  await db
    .insertInto('enquiryNotes')
    .values({ id: randomUUID(), enquiryId, author, text, writtenAt: new Date().toISOString() })
    .execute()
}

export async function purgeEnquiries(db: Database): Promise<void> {
  await db
    .deleteFrom('enquiries')
    .where('status', '=', 'closed')
    .where('statusAt', '<', getIsoTimeAfter(-CLOSED_ENQUIRY_RETENTION_MS))
    .execute()
}
