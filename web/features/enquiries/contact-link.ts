import type { InquiryType } from '#schemas/options'

/** Returns the path of the contact form with `inquiryType` and `subject` prefilled. */
export function buildContactPath(inquiryType: InquiryType, subject?: string): string {
  return `/contact?${new URLSearchParams({ inquiryType, ...(subject && { subject }) })}`
}
