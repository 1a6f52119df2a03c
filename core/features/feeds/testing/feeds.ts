import { existsSync } from 'node:fs'
import { resolve } from 'node:path'

/** Third-party files that cannot be committed. Tests that need them are skipped if they are absent. */
export const REAL_DATA_DIRECTORY = resolve('../shared/data')
export const hasRealData = existsSync(REAL_DATA_DIRECTORY)

/** Returns an RSS feed with the elements in `items`, unescaped. */
export function buildRssFeed(items: Record<string, string | undefined>[], title = 'Example News'): string {
  const itemElements = items.map((item) => {
    const elements = Object.entries(item).filter(([, text]) => text !== undefined)
    return `<item>${elements.map(([name, text]) => (name === 'raw' ? text : `<${name}>${text}</${name}>`)).join('')}</item>`
  })
  return `<?xml version="1.0"?><rss version="2.0"><channel><title>${title}</title><link>https://news.example/</link>${itemElements.join('\n')}</channel></rss>`
}

export function buildKevEntry(cveID: string, fields: object = {}) {
  return {
    cveID,
    vendorProject: 'Acme',
    product: 'Gateway',
    vulnerabilityName: `Acme Gateway flaw ${cveID.slice(-4)}`,
    dateAdded: '2026-08-01',
    shortDescription: 'It lets anyone in.',
    requiredAction: 'Apply the update.',
    dueDate: '2026-08-22',
    knownRansomwareCampaignUse: 'Unknown',
    notes: 'https://acme.example/advisory ; See also https://acme.example/more.',
    cwes: ['CWE-78'],
    ...fields,
  }
}

export function buildKevFile(vulnerabilities: object[], dateReleased = '2026-08-07T16:00:00.0648Z') {
  return JSON.stringify({ catalogVersion: '1', dateReleased, vulnerabilities })
}

export function buildEpssFile(rows: string[]) {
  return `#model_version:v1,score_date:2026-08-08T12:00:00+0000\ncve,epss,percentile\n${rows.join('\n')}\n`
}

export function createIncidentFile(rows: string[]) {
  return `date,type,country,sector,group,verified,victim\n${rows.join('\n')}\n`
}
