import { readFile } from 'node:fs/promises'
import { getPublicationTime, type Feed } from '#core/features/sources/item'
import { createFileTooLargeError, getMaxFileBytes } from '#core/features/sources/parse-result'
import { IMPORTED_ID_PREFIX } from '#core/features/sources/sources'
import type { Importer } from '#core/imports/importer'
import { computeSha256 } from '#core/lib/secrets'
import { detectFileKind } from './file-kind'
import { NOT_FETCHED, storeParseResult } from './store'
import type { SourceFileParser } from './worker-parser'

const INCIDENT_NOTES = [
  'This file replaces all incidents that were imported before. Import only data that you have the right to publish, and credit it in the Studio, under Threat intelligence pages.',
]

/** A later file of the same feed updates the items of an earlier one. */
function getImportedSourceId({ title, home }: Feed): string {
  return IMPORTED_ID_PREFIX + computeSha256(`${title}\n${home}`).slice(0, 16)
}

export function createSourceImporter(parseFile: SourceFileParser): Importer {
  return {
    formatDescription:
      'a feed (RSS, Atom, RDF, JSON Feed), the file of KEV, EPSS or Have I Been Pwned, or a CSV file of incidents',
    canImport: ({ head }) => detectFileKind(head) !== undefined,
    async run(db, { path, head, size }, { dryRun }) {
      const kind = detectFileKind(head) ?? 'feed'
      if (size > getMaxFileBytes(kind)) throw createFileTooLargeError(getMaxFileBytes(kind))
      const now = new Date().toISOString()
      const parseResult = await parseFile({ kind, bytes: await readFile(path), now })
      const { feed, rows = [], skipped } = parseResult
      const id = feed && parseResult.kind === 'feed' ? getImportedSourceId(feed) : parseResult.kind
      if (!dryRun) await storeParseResult(db, id, parseResult, NOT_FETCHED, now)
      const items = feed?.items.map((item) => ({ ...item, publishedAt: getPublicationTime(item, now) }))
      return { kind, items: items ?? rows, skipped, notes: kind === 'incidents' ? INCIDENT_NOTES : undefined }
    },
  }
}
