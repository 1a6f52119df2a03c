import { defineListField, defineReferenceField } from '#schemas/model/composites'
import { defineDocumentType } from '#schemas/model/document'
import { defineDateTimeField, defineLineField } from '#schemas/model/scalars'
import { createDatedPreview, scheduledForField } from '#schemas/objects/publication'

export const lineup = defineDocumentType(
  'Line-up',
  {
    title: defineLineField('Name', { description: 'For your own use, such as Spring 2027.' }),
    startsAt: defineDateTimeField('Starts', {
      description: 'It shows from then until the next line-up starts.',
    }),
    people: defineListField('Leaders', defineReferenceField('Leader', 'person'), {
      description: 'Drag them into the order that the page should have.',
      checks: [(rule) => rule.unique().error('Each leader can be in a line-up only once.')],
    }),
    scheduledFor: scheduledForField,
  },
  {
    url: { path: '/featured-people' },
    studioList: { group: 'Marketing', title: 'Line-ups', icon: 'olist', order: 10 },
    permissions: { editor: 'publish', marketing: 'publish' },
    sitemap: false,
    search: false,
    preview: createDatedPreview('startsAt', 'people.0.image'),
    orderings: [{ name: 'start', title: 'Start date', by: [{ field: 'startsAt', direction: 'desc' }] }],
  },
)
