import { defineListField } from '#schemas/model/composites'
import { defineSingletonType } from '#schemas/model/document'
import { figureRow } from '#schemas/objects/figure'
import { defineHeadingField } from '#schemas/objects/page-copy'

export const careerPage = defineSingletonType(
  'Career page',
  {
    header: defineHeadingField('Cybersecurity Career Framework', 'Top of the page'),
    insights: defineHeadingField('Workforce Insights'),
    figures: defineListField('Workforce figures', figureRow),
    salaries: defineHeadingField('Salary Guide'),
    closing: defineHeadingField('Ready to start?', 'Closing call to action'),
  },
  {
    url: { path: '/career' },
    studioList: { order: 10 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)
