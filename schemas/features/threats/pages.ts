import { defineSectionField } from '#schemas/model/composites'
import { defineSingletonType } from '#schemas/model/document'
import { optional } from '#schemas/model/field'
import { defineLineField, defineUrlField } from '#schemas/model/scalars'
import { defineHeadingField } from '#schemas/objects/page-copy'

export const liveFeedPage = defineSingletonType(
  'Live feed and outside feeds',
  {
    header: defineHeadingField('Live Cybersecurity Feed', 'Top of the page'),
    otherShows: defineHeadingField('From other shows', 'Above podcast feeds’ episodes, on the podcast page'),
  },
  {
    url: { path: '/live-feed' },
    studioList: { order: 170 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)

export const threatPage = defineSingletonType(
  'Threat intelligence pages',
  {
    header: defineHeadingField('Global Threat Intelligence', 'Top of the dashboard'),
    vulnerabilities: defineHeadingField('Exploited Vulnerabilities', 'Top of the list of vulnerabilities'),
    watchList: defineHeadingField('Watch your vendors'),
    rules: defineHeadingField('How we rate threats', 'Top of the rules'),
    incidentCredit: defineSectionField(
      'Credit for imported incidents',
      {
        name: optional(defineLineField('Who supplied them')),
        url: optional(defineUrlField('Their web page')),
        licence: optional(
          defineLineField('Licence or notice', {
            description: 'Such as “CC BY 4.0” or “Used with permission”.',
          }),
        ),
      },
      { description: 'Readers see this wherever the incidents of your CSV file are shown.' },
    ),
  },
  {
    url: { path: '/threat-intelligence', otherPaths: ['/threat-intelligence/rules', '/vulnerabilities'] },
    studioList: { order: 180 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)
