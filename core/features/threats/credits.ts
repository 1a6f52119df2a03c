import { DATA_SOURCES, type DataSource } from '#schemas/features/sources/options'

/** The attribution and date of a panel's data. */
export interface Credit {
  name: string
  url?: string
  licence?: string
  asOf: string
}

export const SOURCE_PAGE_URLS: Record<Exclude<DataSource, 'incidents'>, string> = {
  kev: 'https://www.cisa.gov/known-exploited-vulnerabilities-catalog',
  epss: 'https://www.first.org/epss/',
  hibp: 'https://haveibeenpwned.com/',
  cisa: 'https://www.cisa.gov/news-events/cybersecurity-advisories',
}

export function createCredit(source: DataSource, asOf: string): Credit {
  return {
    name: DATA_SOURCES[source],
    url: source === 'incidents' ? undefined : SOURCE_PAGE_URLS[source],
    asOf,
  }
}
