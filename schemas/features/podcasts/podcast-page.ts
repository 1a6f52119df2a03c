import { defineSingletonType } from '#schemas/model/document'
import { optional, withDefault } from '#schemas/model/field'
import {
  defineBooleanField,
  defineEmailField,
  defineEnumField,
  defineLineField,
  defineParagraphField,
} from '#schemas/model/scalars'
import { defineDecorativeImageField } from '#schemas/objects/image'
import { defineHeadingField } from '#schemas/objects/page-copy'
import { PODCAST_CATEGORIES } from '#schemas/options'

export const podcastPage = defineSingletonType(
  'Podcast page and show',
  {
    header: defineHeadingField('Cybersecurity Podcasts', 'Top of the page'),
    showTitle: optional(
      defineLineField('Name of the show', { description: 'For podcast apps. Empty means the site’s name.' }),
    ),
    showDescription: optional(defineParagraphField('Description of the show')),
    artwork: defineDecorativeImageField('Artwork', {
      description: 'Square, and 1400 pixels or more. Without it, the site draws some.',
    }),
    category: withDefault(defineEnumField('Category in podcast apps', PODCAST_CATEGORIES), 'Technology'),
    explicit: defineBooleanField('It has explicit language'),
    ownerEmail: optional(
      defineEmailField('Owner’s e-mail address', {
        description: 'Public. Directories write to it to verify you.',
      }),
    ),
  },
  {
    url: { path: '/podcasts' },
    studioList: { order: 90 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)
