import { defineDocumentType, positionField } from '#schemas/model/document'
import { optional, withDefault, withFallback } from '#schemas/model/field'
import { defineEnumField, defineLineField, defineParagraphField } from '#schemas/model/scalars'
import { answersField } from '#schemas/objects/answers'
import { LEVELS } from '#schemas/options'
import { defineIntegerField } from './integer-field'
import { messageField } from './message'
import { TOPICS, type Topic } from './options'

export const assessment = defineDocumentType(
  'Challenge question',
  {
    title: defineLineField('Title', {
      description: 'Readers see it before they answer, so give nothing away.',
    }),
    description: withFallback(
      defineLineField('Teaser', { description: 'One line for the list of challenges.' }),
      '',
    ),
    category: defineEnumField('Category', TOPICS),
    difficulty: withDefault(defineEnumField('Difficulty', LEVELS), 'beginner'),
    points: optional(
      defineIntegerField('Points', [0, 1_000], {
        description: 'Leave empty for 10, 20 or 30, by difficulty. Points already won never change.',
      }),
    ),
    scenario: withFallback(
      defineParagraphField('Scenario', { description: 'Set the scene in two or three sentences.' }),
      '',
    ),
    message: messageField,
    question: defineParagraphField('Question', { rows: 2 }),
    options: answersField,
    explanation: defineParagraphField('Explanation', { description: 'Say why, and what to do next time.' }),
    position: positionField,
  },
  {
    url: { path: '/cyber-awareness', idParameter: 'question' },
    studioList: { group: 'Challenge', title: 'Questions', icon: 'help-circle', order: 10 },
    permissions: { editor: 'publish' },
    sitemap: false,
    search: false,
    preview: {
      select: { title: 'title', category: 'category', difficulty: 'difficulty' },
      prepare: ({ title, category, difficulty }) => ({
        title: String(title ?? 'New question'),
        subtitle: [TOPICS[category as Topic], difficulty].filter(Boolean).join(', '),
      }),
    },
  },
)
