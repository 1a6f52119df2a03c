import { defineListField } from '#schemas/model/composites'
import { defineSingletonType } from '#schemas/model/document'
import { figureRow } from '#schemas/objects/figure'
import { defineHeadingField } from '#schemas/objects/page-copy'

export const interviewsPage = defineSingletonType(
  'Interviews page',
  {
    header: defineHeadingField('Expert Interviews', 'Top of the page'),
    figures: defineListField('Figures', figureRow),
    upcoming: defineHeadingField('Upcoming Interviews'),
    recent: defineHeadingField('Recent Interviews'),
    closing: defineHeadingField('Never miss an interview', 'Closing call to action'),
  },
  {
    url: { path: '/interviews' },
    studioList: { order: 30 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)
