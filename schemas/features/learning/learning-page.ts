import { defineSingletonType } from '#schemas/model/document'
import { defineHeadingField } from '#schemas/objects/page-copy'

export const learningPage = defineSingletonType(
  'Learning hub',
  {
    header: defineHeadingField('Cybersecurity Learning Hub', 'Top of the page'),
    beginner: defineHeadingField('Security Fundamentals', 'Beginner tutorials'),
    intermediate: defineHeadingField('Practical Implementation', 'Intermediate tutorials'),
    advanced: defineHeadingField('Advanced Techniques', 'Advanced tutorials'),
  },
  {
    url: { path: '/tutorials' },
    studioList: { order: 40 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)
