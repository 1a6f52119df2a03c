import { defineListField, defineReferenceField } from '#schemas/model/composites'
import { defineDocumentType, defineSingletonType } from '#schemas/model/document'
import { optional, withDefault } from '#schemas/model/field'
import { defineLineField, defineParagraphField } from '#schemas/model/scalars'
import { defineEmailTemplateField } from '#schemas/objects/email-template'
import { defineHeadingField } from '#schemas/objects/page-copy'
import { defineRichTextField } from '#schemas/objects/rich-text'

/** Editors cannot modify an issue, so its references must not block them from unpublishing an article. */
const WEAK_REFERENCE_OPTIONS = { weak: true, options: { disableNew: true } }

export const newsletterIssue = defineDocumentType(
  'Newsletter issue',
  {
    title: defineLineField('Subject', {
      description: 'When the issue is ready, open "Preview and send" above. Publish alone sends nothing.',
      checks: [(rule) => rule.max(70).warning('Phones cut long subjects. Aim for 70 characters.')],
    }),
    preheader: optional(
      defineLineField('Preview text', { description: 'Mail apps show it beside the subject.' }),
    ),
    body: defineRichTextField('Opening words'),
    articles: defineListField(
      'Articles',
      defineReferenceField('Article', 'article', WEAK_REFERENCE_OPTIONS),
      {
        description:
          'Each gets its headline, summary and link. Samples and unpublished articles are left out.',
      },
    ),
    closing: defineRichTextField('Closing words'),
  },
  {
    url: false,
    studioList: { group: 'Marketing', title: 'Newsletter issues', icon: 'envelope', order: 40 },
    permissions: { marketing: 'publish' },
    sitemap: false,
    search: false,
    preview: { select: { title: 'title', subtitle: 'preheader' } },
    orderings: [{ name: 'newest', title: 'Newest', by: [{ field: '_createdAt', direction: 'desc' }] }],
  },
)

export const newsletterPage = defineSingletonType(
  'Newsletter',
  {
    header: defineHeadingField('Newsletter', 'Top of the archive'),
    archive: defineHeadingField('Past issues'),
    confirmation: defineEmailTemplateField(
      'The mail that asks for confirmation',
      'Confirm your subscription',
      'Someone, we hope you, asked for our newsletter at this address. One step is left.',
    ),
    reason: withDefault(
      defineLineField('Last line of each issue'),
      'You get this mail because you subscribed to our newsletter.',
    ),
    postalAddress: optional(
      defineParagraphField('Postal address', {
        description:
          'Shown at the end of each issue. The law asks for one in some countries, such as the US.',
      }),
    ),
  },
  {
    url: { path: '/newsletter' },
    studioList: { order: 130 },
    permissions: { editor: 'publish', marketing: 'publish' },
    sitemap: true,
  },
)
