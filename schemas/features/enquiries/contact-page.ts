import { defineListField, defineRowField, defineSectionField } from '#schemas/model/composites'
import { defineSingletonType } from '#schemas/model/document'
import { optional, withDefault, type Field } from '#schemas/model/field'
import {
  defineBooleanField,
  defineEmailField,
  defineLineField,
  defineNumberField,
  defineParagraphField,
} from '#schemas/model/scalars'
import { defineHeadingField, defineLinkCardsField } from '#schemas/objects/page-copy'

/** Starter email addresses end in the reserved .example domain, so they are never real mailboxes. */
export function isSampleEmail(emailAddress: string): boolean {
  return /\.example$/i.test(emailAddress)
}

function defineContactSection(
  title: string,
  enquiryDescription: string,
): Field<{ title: string; address: string | undefined }> {
  return defineSectionField(title, {
    title: withDefault(defineLineField('Heading'), title),
    address: optional(
      defineEmailField('Address', {
        description: `Shown on the page, and gets ${enquiryDescription}. While it is empty or ends in .example, they go to the general address, or else to marketing staff and admins.`,
      }),
    ),
  })
}

function defineHoursField(title: string, defaultHours: number): Field<number> {
  return withDefault(defineNumberField(title, [1, 720]), defaultHours)
}

const entryRow = defineRowField('entry', 'Entry', {
  title: defineLineField('Heading'),
  text: defineParagraphField('Text'),
  example: defineBooleanField('Mark it as a sample', {
    description: 'Turn this off once it is true of your business.',
  }),
})

export const contactPage = defineSingletonType(
  'Contact page',
  {
    header: defineHeadingField('Get in Touch', 'Top of the page'),
    desksHeading: defineHeadingField('Email Us'),
    general: defineContactSection('General Inquiries', 'most enquiries from the form'),
    support: defineContactSection('Support', 'platform support enquiries'),
    business: defineContactSection('Business', 'partnership, consulting and press enquiries'),
    responseHeading: defineHeadingField('Response Times'),
    responseHours: defineSectionField(
      'Promised response times, in hours',
      {
        general: defineHoursField('General', 24),
        support: defineHoursField('Support', 12),
        urgent: defineHoursField('Urgent', 4),
      },
      { description: 'The Inbox marks an enquiry as overdue by these.' },
    ),
    detailsHeading: defineHeadingField('Business Information'),
    details: defineListField('Business details', entryRow),
    helpHeading: defineHeadingField('How We Can Help'),
    help: defineLinkCardsField('Ways to help'),
    form: defineHeadingField('Send Us a Message'),
    questionsHeading: defineHeadingField('Frequently Asked Questions'),
    questions: defineListField('Questions and answers', entryRow),
  },
  {
    url: { path: '/contact' },
    studioList: { order: 150 },
    permissions: { editor: 'publish', marketing: 'publish' },
    sitemap: true,
  },
)
