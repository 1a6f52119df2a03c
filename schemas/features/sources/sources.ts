import { defineDocumentType } from '#schemas/model/document'
import { optional, withDefault } from '#schemas/model/field'
import { defineBooleanField, defineEnumField, defineLineField, defineUrlField } from '#schemas/model/scalars'
import { CATEGORIES } from '#schemas/options'
import { DATA_SOURCES, FEED_KINDS } from './options'

const preview = { select: { title: 'title', subtitle: 'url' } }

export const feedSource = defineDocumentType(
  'Feed',
  {
    title: defineLineField('Publisher', { description: 'Readers see this name on each item.' }),
    url: defineUrlField('Address of the feed', { description: 'RSS, Atom, RDF or JSON Feed.' }),
    kind: withDefault(defineEnumField('Kind', FEED_KINDS), 'news'),
    category: withDefault(
      defineEnumField('Category of its items', CATEGORIES, {
        hidden: ({ document }) => document?.kind === 'podcast',
      }),
      'news',
    ),
    enabled: withDefault(
      defineBooleanField('Switched on', { description: 'While it is off, its items are not on the site.' }),
      true,
    ),
  },
  {
    url: false,
    studioList: { group: 'Threats and feeds', title: 'Feeds', icon: 'earth-globe', order: 20 },
    permissions: { editor: 'publish' },
    sitemap: false,
    search: false,
    preview,
  },
)

export const threatSource = defineDocumentType(
  'Threat data source',
  {
    title: defineLineField('Name'),
    source: defineEnumField('What it holds', DATA_SOURCES),
    url: defineUrlField('Address', {
      description: 'Change it if the publisher moves it, or to use a mirror.',
    }),
    fallbackUrl: optional(
      defineUrlField('Second address', { description: 'Tried when the first one fails.' }),
    ),
    enabled: withDefault(
      defineBooleanField('Switched on', {
        description: 'While it is off, the site shows the last data, with its date.',
      }),
      true,
    ),
  },
  {
    url: false,
    studioList: { group: 'Threats and feeds', title: 'Threat data sources', icon: 'database', order: 30 },
    permissions: { editor: 'publish' },
    sitemap: false,
    search: false,
    preview,
  },
)
