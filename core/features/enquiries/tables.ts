import { createCascadeConstraint, setNotNull, setPrimaryKey } from '#core/db/columns'
import type { Migration } from '#core/db/migrate'
import type { EnquiryStatus, EXPERIENCE_LEVELS, TIMELINES } from '#schemas/features/enquiries/options'
import type { InquiryType } from '#schemas/options'

export interface Enquiry {
  id: string
  firstName: string
  lastName: string
  email: string
  phone: string | null
  inquiryType: InquiryType
  experience: keyof typeof EXPERIENCE_LEVELS | null
  timeline: keyof typeof TIMELINES | null
  subject: string
  message: string
  status: EnquiryStatus
  receivedAt: string
  /** Computed from the response time that the contact page promised at submission. */
  dueAt: string
  statusAt: string
}

export interface EnquiryNote {
  id: string
  enquiryId: string
  author: string
  text: string
  writtenAt: string
}

declare module '#core/db/tables' {
  interface Tables {
    enquiries: Enquiry
    enquiryNotes: EnquiryNote
  }
}

export const createEnquiryTables: Migration = async ({ schema }) => {
  await schema
    .createTable('enquiries')
    .addColumn('id', 'text', setPrimaryKey)
    .addColumn('status', 'text', setNotNull)
    .addColumn('receivedAt', 'text', setNotNull)
    .addColumn('dueAt', 'text', setNotNull)
    .addColumn('statusAt', 'text', setNotNull)
    .addColumn('firstName', 'text', setNotNull)
    .addColumn('lastName', 'text', setNotNull)
    .addColumn('email', 'text', setNotNull)
    .addColumn('phone', 'text')
    .addColumn('inquiryType', 'text', setNotNull)
    .addColumn('experience', 'text')
    .addColumn('timeline', 'text')
    .addColumn('subject', 'text', setNotNull)
    .addColumn('message', 'text', setNotNull)
    .execute()
  await schema.createIndex('enquiriesByStatus').on('enquiries').columns(['status', 'dueAt']).execute()
  await schema.createIndex('enquiriesByEmail').on('enquiries').column('email').execute()
  await schema
    .createTable('enquiryNotes')
    .addColumn('id', 'text', setPrimaryKey)
    .addColumn('enquiryId', 'text', createCascadeConstraint('enquiries.id'))
    .addColumn('author', 'text', setNotNull)
    .addColumn('text', 'text', setNotNull)
    .addColumn('writtenAt', 'text', setNotNull)
    .execute()
  await schema.createIndex('notesByEnquiry').on('enquiryNotes').column('enquiryId').execute()
}
