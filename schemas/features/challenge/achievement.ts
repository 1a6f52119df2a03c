import { defineDocumentType, positionField } from '#schemas/model/document'
import { withDefault, withFallback } from '#schemas/model/field'
import { defineEnumField, defineLineField } from '#schemas/model/scalars'
import { defineIntegerField } from './integer-field'
import { ACHIEVEMENT_RULES, BADGE_ICONS, TOPICS } from './options'

export const achievement = defineDocumentType(
  'Achievement',
  {
    title: defineLineField('Title'),
    description: withFallback(
      defineLineField('Description', { description: 'Tell readers how to earn it.' }),
      '',
    ),
    badgeIcon: withDefault(defineEnumField('Badge', BADGE_ICONS), 'Trophy'),
    points: withDefault(defineIntegerField('Bonus points', [0, 10_000]), 50),
    rule: defineEnumField('What is counted', ACHIEVEMENT_RULES),
    category: withDefault(
      defineEnumField('In which category', TOPICS, {
        hidden: ({ document }) => document?.rule !== 'correct-in-category',
      }),
      'phishing',
    ),
    threshold: defineIntegerField('How many it takes', [1, 1_000_000], {
      description: 'Readers who are already there unlock it with their next scored answer.',
    }),
    position: positionField,
  },
  {
    url: { path: '/cyber-awareness?tab=achievements' },
    studioList: { group: 'Challenge', title: 'Achievements', icon: 'sparkles', order: 20 },
    permissions: { editor: 'publish' },
    sitemap: false,
    search: false,
    preview: { select: { title: 'title', subtitle: 'description' } },
  },
)
