import * as z from 'zod'
import { parseRows, type SourceParseResult } from '#core/features/sources/parse-result'
import { getEpssPartKey, packEpss } from '#core/features/threats/epss-parts'
import { parseFeedDate } from '#core/lib/dates'
import { cveIdSchema, parseCsvColumns } from './fields'

const INVALID_PROBABILITY_MESSAGE = 'Expected a number from 0 to 1'
const probabilitySchema = z
  .string(INVALID_PROBABILITY_MESSAGE)
  .min(1, INVALID_PROBABILITY_MESSAGE)
  // A probability has no thousands separator, so a comma is a decimal separator.
  .transform((text) => Number(text.replace(',', '.')))
  .pipe(
    z
      .number(INVALID_PROBABILITY_MESSAGE)
      .min(0, INVALID_PROBABILITY_MESSAGE)
      .max(1, INVALID_PROBABILITY_MESSAGE),
  )
const epssRowSchema = z.object({ cve: cveIdSchema, epss: probabilitySchema, percentile: probabilitySchema })

export function parseEpss(text: string, now: string): SourceParseResult {
  const { rows, skipped } = parseRows(epssRowSchema, parseCsvColumns(text, ['cve', 'epss', 'percentile']))
  const parts: Record<string, string> = {}
  for (const { cve, epss: score, percentile } of rows)
    parts[getEpssPartKey(cve)] = (parts[getEpssPartKey(cve)] ?? '') + packEpss(cve, { score, percentile })
  const asOf = parseFeedDate(/score_date:([^\s,;"]+)/.exec(text.slice(0, 1_000))?.[1]) ?? now
  return { kind: 'epss', snapshot: { asOf, count: rows.length, parts }, rows, skipped }
}
