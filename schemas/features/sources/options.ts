/** Client bundles import this file: keep it free of imports. */

export const DATA_SOURCES = {
  kev: 'CISA KEV',
  epss: 'FIRST EPSS',
  hibp: 'Have I Been Pwned',
  cisa: 'CISA advisories',
  incidents: 'Incident records',
} as const
export type DataSource = keyof typeof DATA_SOURCES

export const FEED_KINDS = { news: 'News', podcast: 'Podcast' } as const
export type FeedKind = keyof typeof FEED_KINDS
