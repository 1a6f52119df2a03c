import { defineSingletonType } from '#schemas/model/document'
import { withDefault } from '#schemas/model/field'
import { defineBooleanField, defineLineField } from '#schemas/model/scalars'
import { defineRichTextField } from '#schemas/objects/rich-text'

const fields = {
  reviewed: defineBooleanField('The site’s owner has reviewed this text', {
    description: 'Until you tick this, the page tells readers that it is a starting text.',
  }),
  body: defineRichTextField('Text'),
}

const defineTitleFields = (title: string): { title: ReturnType<typeof defineLineField> } => ({
  title: withDefault(defineLineField('Heading'), title),
})

export const privacyPolicy = defineSingletonType(
  'Privacy policy',
  {
    ...defineTitleFields('Privacy Policy'),
    ...fields,
  },
  {
    url: { path: '/privacy-policy' },
    studioList: { order: 50 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)
export const termsOfService = defineSingletonType(
  'Terms of service',
  {
    ...defineTitleFields('Terms of Service'),
    ...fields,
  },
  {
    url: { path: '/terms-of-service' },
    studioList: { order: 60 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)
