import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import { getSingleton } from '#core/catalog/content'
import type { Database } from '#core/db/database'
import { consumeRateLimit } from '#core/db/rate-limits'
import { getMailRoute, queueMail, SITE_SENDER_RECIPIENT } from '#core/email/outbox'
import {
  acceptFormSubmission,
  deliverableEmailSchema,
  getCanonicalMailbox,
  type AcceptedResponse,
} from '#core/email/public-form'
import { AppError, parseInput } from '#core/lib/errors'
import { DAY, getIsoTimeAfter, HOUR } from '#core/lib/time'
import type { SiteContext } from '#core/site-context'
import { isSampleEmail } from '#schemas/features/enquiries/contact-page'
import { EXPERIENCE_LEVELS, MAX_ENQUIRY_FIELD_LENGTHS, TIMELINES } from '#schemas/features/enquiries/options'
import { formatNumber } from '#schemas/format-number'
import type { DocumentFields } from '#schemas/index'
import { printableTextSchema } from '#schemas/model/scalars'
import { INQUIRY_TYPES, listOptionValues, type InquiryType, type Options } from '#schemas/options'
import type { Enquiry } from './tables'

type ContactPage = DocumentFields<'contactPage'>

function createTextSchema(
  requiredMessage: string,
  maxLength: number,
  normalize = (text: string) => text.replace(/\s+/g, ' '),
): z.ZodType<string> {
  const tooLongMessage = `Shorten this to ${formatNumber(maxLength)} characters or fewer.`
  return z
    .string(requiredMessage)
    .pipe(printableTextSchema)
    .transform(normalize)
    .pipe(z.string().trim().min(1, requiredMessage).max(maxLength, tooLongMessage))
}

function withBlankAsNull<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return z.preprocess((value) => (String(value ?? '').trim() ? value : null), schema.nullable())
}

function createEnumSchema<Value extends string>(options: Options<Value>): z.ZodType<Value> {
  return z.enum(listOptionValues(options), 'Choose one from the list.')
}

const enquiryFormSchema = z.object({
  firstName: createTextSchema('Enter your first name.', MAX_ENQUIRY_FIELD_LENGTHS.name),
  lastName: createTextSchema('Enter your last name.', MAX_ENQUIRY_FIELD_LENGTHS.name),
  email: deliverableEmailSchema,
  phone: withBlankAsNull(
    createTextSchema('Enter a phone number, or nothing.', MAX_ENQUIRY_FIELD_LENGTHS.phone),
  ),
  inquiryType: createEnumSchema(INQUIRY_TYPES),
  experience: withBlankAsNull(createEnumSchema(EXPERIENCE_LEVELS)),
  subject: createTextSchema('Enter a subject.', MAX_ENQUIRY_FIELD_LENGTHS.subject),
  // Browsers count a line break as one character but submit it as CRLF.
  message: createTextSchema('Enter your message.', MAX_ENQUIRY_FIELD_LENGTHS.message, (text) =>
    text.replace(/\r\n?/g, '\n'),
  ),
  timeline: withBlankAsNull(createEnumSchema(TIMELINES)),
})

function getResponseHours(
  hours: ContactPage['responseHours'],
  { inquiryType, timeline }: Pick<Enquiry, 'inquiryType' | 'timeline'>,
): number {
  const defaultHours = inquiryType === 'platform-support' ? hours.support : hours.general
  return timeline === 'urgent' ? Math.min(hours.urgent, defaultHours) : defaultHours
}

const DEPARTMENT_BY_INQUIRY_TYPE: Partial<Record<InquiryType, 'support' | 'business'>> = {
  'platform-support': 'support',
  'business-partnership': 'business',
  'technical-consulting': 'business',
  'media-press': 'business',
}

async function listNotificationRecipients(
  db: Database,
  page: ContactPage,
  type: InquiryType,
): Promise<string[]> {
  const department = [page[DEPARTMENT_BY_INQUIRY_TYPE[type] ?? 'general'], page.general].find(
    ({ address }) => address && !isSampleEmail(address),
  )
  if (department?.address) return [department.address.toLowerCase()]
  const staff = await db
    .selectFrom('staff')
    .select('email')
    .where('role', 'in', ['admin', 'marketing'])
    .execute()
  return staff.length > 0 ? staff.map(({ email }) => email) : [SITE_SENDER_RECIPIENT]
}

/** Sends no email to the sender, because their address is unverified. */
export async function receiveEnquiry(site: SiteContext, input: unknown): Promise<AcceptedResponse> {
  const form = parseInput(enquiryFormSchema, input)
  const page = getSingleton(site.content, 'contactPage')
  return acceptFormSubmission(site, 'enquiry', input, async (db) => {
    const recentEnquiries = await db
      .selectFrom('enquiries')
      .selectAll()
      .where('email', '=', form.email)
      .where('receivedAt', '>', getIsoTimeAfter(-DAY))
      .execute()
    const isDuplicate = (existing: Enquiry): boolean =>
      Object.entries(form).every(([name, value]) => existing[name as keyof Enquiry] === value)
    if (recentEnquiries.some(isDuplicate)) return

    const sender = getCanonicalMailbox(form.email)
    if (!(await consumeRateLimit(db, { key: `enquiry by ${sender}`, maxCount: 20, windowMs: HOUR })))
      throw new AppError(
        429,
        'too_many',
        'We have had many messages from this address. Try again in an hour.',
      )
    const [id, now] = [randomUUID(), new Date().toISOString()]
    const dueAt = getIsoTimeAfter(getResponseHours(page.responseHours, form) * HOUR)
    await db
      .insertInto('enquiries')
      .values({ id, ...form, status: 'new', receivedAt: now, statusAt: now, dueAt })
      .execute()
    // Enquiries over this limit appear in the Inbox without a notification.
    if (await consumeRateLimit(db, { key: `enquiry notice for ${sender}`, maxCount: 3, windowMs: HOUR })) {
      const to = await listNotificationRecipients(db, page, form.inquiryType)
      await queueMail(db, { kind: 'enquiry', to, route: getMailRoute(site), details: { id } })
    }
  })
}
