import {
  defineListField,
  defineRowField,
  defineSlugField,
  defineStringListField,
} from '#schemas/model/composites'
import { defineDocumentType, defineSingletonType, positionField } from '#schemas/model/document'
import { optional, withDefault } from '#schemas/model/field'
import {
  defineEnumField,
  defineLineField,
  defineLinkField,
  defineNumberField,
  defineParagraphField,
  optionalIgnoringInvalid,
} from '#schemas/model/scalars'
import { defineEmailTemplateField } from '#schemas/objects/email-template'
import { defineHeadingField } from '#schemas/objects/page-copy'
import { HYGIENE_CATEGORIES } from './options'

export const hygieneItem = defineDocumentType(
  'Self-check item',
  {
    title: defineLineField('The habit', { description: 'A few words, such as Regular backups.' }),
    slug: defineSlugField('title', {
      title: 'Short name',
      description: 'Stands for this item in links to a result.',
    }),
    description: defineParagraphField('What a reader ticks', {
      description: 'One sentence that starts with "I".',
    }),
    category: defineEnumField('Category', HYGIENE_CATEGORIES),
    weight: withDefault(
      defineNumberField('Weight', [1, 100], {
        description: 'The score is the ticked share of all weights, so they need not add up to 100.',
      }),
      10,
    ),
    steps: defineStringListField('Steps for the plan', {
      description: 'Shown to readers who did not tick it.',
    }),
    guide: optionalIgnoringInvalid(defineLinkField('Where to read more')),
    position: positionField,
  },
  {
    url: { path: '/cyber-hygiene' },
    studioList: { group: 'Learning', title: 'Self-check items', icon: 'checkmark-circle', order: 10 },
    permissions: { editor: 'publish' },
    sitemap: false,
    search: false,
    preview: { select: { title: 'title', subtitle: 'description' } },
  },
)

export const hygienePage = defineSingletonType(
  'Self-check page',
  {
    header: defineHeadingField('Cyber Hygiene Self-Check', 'Top of the page'),
    checklist: defineHeadingField('Your checklist'),
    why: defineHeadingField('Why Cyber Hygiene Matters'),
    reasons: defineListField(
      'Reasons',
      defineRowField('reason', 'Reason', {
        title: defineLineField('Heading'),
        text: defineParagraphField('Text'),
      }),
    ),
    recommendations: defineListField(
      'Recommendations',
      defineRowField(
        'recommendation',
        'Recommendation',
        {
          text: defineParagraphField('Advice'),
          below: optional(
            defineNumberField('Only for scores under', [1, 100], {
              description: 'Leave empty to show it to everyone.',
            }),
          ),
        },
        { preview: { select: { title: 'text', subtitle: 'below' } } },
      ),
    ),
    plan: defineHeadingField('Your improvement plan'),
    guide: defineHeadingField('Get your personal guide'),
    mail: defineEmailTemplateField(
      'The mail that carries the guide',
      'Your Cyber Hygiene Self-Check Guide',
      'Your guide is attached as a PDF. It holds your score and a plan, with the most useful steps first.',
    ),
  },
  {
    url: { path: '/cyber-hygiene' },
    studioList: { order: 140 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)
