import type { EmailRegistry } from '#core/email/delivery'
import { TEST_ISSUE_KIND } from '#core/email/outbox'
import { buildEnquiryEmail } from '#core/features/enquiries/enquiry-email'
import { buildGuideEmail } from '#core/features/hygiene/guide-email'
import { buildConfirmationEmail } from '#core/features/newsletter/confirmation-email'
import { buildTestIssueEmail, createIssueEmailBuilder } from '#core/features/newsletter/issue-email'
import { recordDeliveries } from '#core/features/newsletter/sending'

/** Registers a builder for each kind of email. A new kind needs an entry here and a call to `queueMail`. */
export function createEmailRegistry(): EmailRegistry {
  return {
    builders: {
      confirmation: buildConfirmationEmail,
      enquiry: buildEnquiryEmail,
      guide: buildGuideEmail,
      issue: createIssueEmailBuilder(),
      [TEST_ISSUE_KIND]: buildTestIssueEmail,
    },
    recordDeliveries,
  }
}
