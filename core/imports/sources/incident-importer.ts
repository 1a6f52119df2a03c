import type { Incident } from '#core/features/threats/adapters/incidents'
import { formatDay } from '#core/features/threats/days'
import { convertIncident } from '#core/features/threats/from-sources'
import type { Importer } from '#core/imports/importer'
import type { ContentItem } from '#core/imports/report'
import { detectFileKind } from './file-kind'
import { createSourceImporter } from './importer'
import type { SourceFileParser } from './worker-parser'

/** Reports incidents in the row format that the Studio uses for documents. */
export function createIncidentImporter(parseFile: SourceFileParser): Importer {
  return {
    formatDescription: 'a CSV file of incidents, with the columns date, type and country',
    canImport: ({ head }) => detectFileKind(head) === 'incidents',
    async run(...parameters) {
      const report = await createSourceImporter(parseFile).run(...parameters)
      const attacks = (report.items as Incident[]).map(convertIncident)
      const items = attacks.map(({ id, title, country, timestamp }): ContentItem => ({
        id,
        title,
        type: `${country}, ${formatDay(timestamp)}`,
        publishedAt: timestamp,
        outcome: 'new',
      }))
      return { ...report, items }
    },
  }
}
