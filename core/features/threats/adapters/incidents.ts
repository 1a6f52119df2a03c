import countryCodes from 'i18n-iso-countries/codes.json' with { type: 'json' }
import englishNames from 'i18n-iso-countries/langs/en.json' with { type: 'json' }
import * as z from 'zod'
import {
  createSinglePartSnapshot,
  createUnreadableSourceError,
  getLatestDate,
  parseRows,
  type SourceParseResult,
} from '#core/features/sources/parse-result'
import { parseFeedDate } from '#core/lib/dates'
import { computeSha256 } from '#core/lib/secrets'
import { normalizeCellText, normalizeText } from '#core/lib/text'
import { DAY, getIsoTimeAfter } from '#core/lib/time'
import { COUNTRIES } from '#schemas/features/threats/countries'
import {
  SECTORS,
  SEVERITIES,
  THREAT_TYPES,
  type Severity,
  type ThreatType,
} from '#schemas/features/threats/options'
import { formatNumber } from '#schemas/format-number'
import type { Options } from '#schemas/options'
import { parseCsvColumns } from './fields'
import { createDateNormalizer } from './numeric-dates'

/** Every dashboard request counts all of them. */
export const MAX_INCIDENT_COUNT = 20_000
const MAX_TEXT_LENGTH = 200
const REQUIRED_COLUMNS = ['date', 'type', 'country']

/** A row of the site owner's CSV file, which docs/threats.md describes. */
export interface Incident {
  id: string
  date: string
  type: ThreatType
  severity: Severity
  /** A two-letter ISO code. */
  country?: string
  city?: string
  sector?: string
  title?: string
  group?: string
  verified: boolean
}

/** Maps each option's normalized value and label to its value. */
function indexOptions<OptionMap extends Options>(options: OptionMap): Map<string, keyof OptionMap & string> {
  return new Map(
    Object.entries(options).flatMap(([value, label]) => [
      [normalizeCellText(label), value],
      [normalizeCellText(value), value],
    ]),
  )
}

const COUNTRY_INDEX = new Map([
  ...countryCodes.map(([alpha2 = '', alpha3 = '']) => [normalizeCellText(alpha3), alpha2] as const),
  ...Object.entries(englishNames.countries).flatMap(([code, names]) =>
    [names].flat().map((name) => [normalizeCellText(name), code] as const),
  ),
  ...indexOptions(COUNTRIES),
])
const SECTOR_INDEX = indexOptions(SECTORS)
const VERIFIED_INDEX = new Map([
  ...['yes', 'y', 'true', '1', 'x'].map((word) => [word, true] as const),
  ...['no', 'n', 'false', '0'].map((word) => [word, false] as const),
])

/** A cell that is absent, blank or a placeholder becomes undefined. */
const cellSchema = z
  .string()
  .default('')
  .transform(normalizeText)
  .pipe(z.string().max(MAX_TEXT_LENGTH, `Expected at most ${MAX_TEXT_LENGTH} characters`))
  .transform((text) => (/^([-–—?]*|#?n\/a|null|none|unknown)$/i.test(text) ? undefined : text))

/** Parses a cell with `parse`, which returns undefined for a value that is not `expected`. */
function parseCell<Value>(
  expected: string,
  parse: (text: string) => Value | undefined,
): z.ZodType<Value | undefined> {
  return cellSchema.transform((text, context) => {
    const value = text === undefined ? undefined : parse(text)
    if (text !== undefined && value === undefined) context.addIssue(`Expected ${expected}, not "${text}"`)
    return value
  })
}

function parseOption<OptionMap extends Options>(
  options: OptionMap,
): z.ZodType<(keyof OptionMap & string) | undefined> {
  const index = indexOptions(options)
  return parseCell(`one of ${Object.keys(options).join(', ')}`, (text) => index.get(normalizeCellText(text)))
}

function requireCell<Value>(schema: z.ZodType<Value | undefined>): z.ZodType<Value> {
  return schema.refine((value) => value !== undefined, 'Expected a value') as z.ZodType<Value>
}

const incidentRowSchema = z.object({
  date: requireCell(parseCell('a date such as 2026-08-07', parseFeedDate)),
  type: requireCell(parseOption(THREAT_TYPES)),
  country: parseCell('a country’s ISO code or English name', (text) =>
    COUNTRY_INDEX.get(normalizeCellText(text)),
  ),
  severity: parseOption(SEVERITIES).transform((severity) => severity ?? 'medium'),
  sector: cellSchema.transform((text) => {
    const sectorKey = SECTOR_INDEX.get(normalizeCellText(text ?? ''))
    return sectorKey ? SECTORS[sectorKey] : text
  }),
  city: cellSchema,
  title: cellSchema,
  group: cellSchema,
  verified: parseCell('yes or no', (text) => VERIFIED_INDEX.get(normalizeCellText(text))).transform(Boolean),
})

/** A file with headings and no rows removes all incidents. */
export function parseIncidents(text: string, now: string): SourceParseResult {
  const optionalColumns = Object.keys(incidentRowSchema.shape).filter(
    (name) => !REQUIRED_COLUMNS.includes(name),
  )
  const records = parseCsvColumns(text, REQUIRED_COLUMNS, optionalColumns)
  if (records.length > MAX_INCIDENT_COUNT)
    throw createUnreadableSourceError(`The file has more than ${formatNumber(MAX_INCIDENT_COUNT)} incidents.`)
  const normalizeDate = createDateNormalizer(records.map(({ date }) => String(date)))
  // Today is already tomorrow in some time zones.
  const latestDate = getIsoTimeAfter(DAY, new Date(now))
  const { rows, skipped } =
    records.length === 0
      ? { rows: [], skipped: [] }
      : parseRows(
          incidentRowSchema,
          records.map((record) => ({ ...record, date: normalizeDate(String(record.date ?? '')) })),
          ({ date }) => (date > latestDate ? 'Its date is in the future.' : undefined),
          (index) => Number(records[index]?.rowNumber),
        )
  const occurrences = new Map<string, number>()
  const incidents = rows.map((row): Incident => {
    // Equal rows are separate incidents, since a file need not name the victims.
    const key = JSON.stringify(row)
    occurrences.set(key, (occurrences.get(key) ?? 0) + 1)
    return { id: `incident:${computeSha256(`${key}${occurrences.get(key)}`).slice(0, 12)}`, ...row }
  })
  const asOf = getLatestDate(incidents.map(({ date }) => date))
  return { kind: 'incidents', snapshot: createSinglePartSnapshot(incidents, asOf), rows: incidents, skipped }
}
