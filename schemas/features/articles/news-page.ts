import { defineSingletonType } from '#schemas/model/document'
import { defineHeadingField } from '#schemas/objects/page-copy'

export const newsPage = defineSingletonType(
  'News page',
  {
    header: defineHeadingField('Latest Cybersecurity News', 'Top of the page'),
  },
  {
    url: { path: '/news' },
    studioList: { order: 70 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)
