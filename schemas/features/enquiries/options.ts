/** Client bundles import this file: keep it free of imports. */

export const EXPERIENCE_LEVELS = {
  student: 'Student',
  entry: 'Entry level',
  mid: 'Mid level',
  senior: 'Senior',
  executive: 'Executive',
  'career-change': 'Changing career',
} as const

export const TIMELINES = {
  urgent: 'Urgent',
  soon: 'In the next few days',
  week: 'Within a week',
  flexible: 'Flexible',
} as const

export const ENQUIRY_STATUSES = { new: 'New', replied: 'Replied', closed: 'Closed' } as const
export type EnquiryStatus = keyof typeof ENQUIRY_STATUSES

/** The maximum length of each contact form field, in characters. */
export const MAX_ENQUIRY_FIELD_LENGTHS = { name: 100, phone: 40, subject: 200, message: 10_000 }
