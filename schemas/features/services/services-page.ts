import { defineSingletonType } from '#schemas/model/document'
import { defineHeadingField } from '#schemas/objects/page-copy'

export const servicesPage = defineSingletonType(
  'Services page',
  {
    header: defineHeadingField('Professional Services', 'Top of the page'),
    closing: defineHeadingField('Not sure where to start?', 'Closing call to action'),
  },
  {
    url: { path: '/services' },
    studioList: { order: 110 },
    permissions: { editor: 'publish', marketing: 'publish' },
    sitemap: true,
  },
)
