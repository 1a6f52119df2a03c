import type * as z from 'zod'
import type { SkippedItem } from '#core/lib/skipped-item'
import { MIB } from '#core/lib/bytes'
import { AppError, formatValidationError } from '#core/lib/errors'
import type { DataSource } from '#schemas/features/sources/options'
import type { Feed } from './item'

export type FileKind = DataSource | 'feed'

/** A source's data, serialized for storage. Strings transfer between threads far faster than objects. */
export interface SourceSnapshot {
  asOf: string
  count: number
  parts: Record<string, string>
}

/** The parsed content of one file. CISA's advisories have both `feed` and `snapshot`. */
export interface SourceParseResult {
  kind: FileKind
  snapshot?: SourceSnapshot
  feed?: Feed
  /** For the report of an import. */
  rows?: object[]
  skipped: SkippedItem[]
}

/** The part key of a source that is small enough to store in one part. */
export const SINGLE_PART_KEY = 'all'
const MAX_JSON_DEPTH = 100

export function createUnreadableSourceError(message: string): AppError {
  return new AppError(422, 'unreadable_source', message)
}

/** Applies both before and after decompression. */
export function getMaxFileBytes(kind: FileKind): number {
  return (kind === 'epss' ? 40 : 20) * MIB
}

export function createFileTooLargeError(maxBytes: number): AppError {
  return createUnreadableSourceError(`The file is larger than the limit of ${maxBytes / MIB} MB.`)
}

function exceedsMaxDepth(json: string): boolean {
  let depth = 0
  let isInString = false
  for (let index = 0; index < json.length && depth <= MAX_JSON_DEPTH; index += 1) {
    const character = json[index]
    if (character === '\\') index += 1
    else if (character === '"') isInString = !isInString
    else if (isInString) continue
    else if (character === '{' || character === '[') depth += 1
    else if (character === '}' || character === ']') depth -= 1
  }
  return depth > MAX_JSON_DEPTH
}

export function parseSourceJson(text: string): unknown {
  if (exceedsMaxDepth(text))
    throw createUnreadableSourceError(`The file is nested more than ${MAX_JSON_DEPTH} levels deep.`)
  try {
    return JSON.parse(text)
  } catch (error) {
    throw createUnreadableSourceError(
      `The file is cut off, or is not JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`,
    )
  }
}

export function parseWithSchema<Value>(schema: z.ZodType<Value>, input: unknown, expected: string): Value {
  const parsed = schema.safeParse(input)
  if (!parsed.success)
    throw createUnreadableSourceError(`This is not ${expected} (${formatValidationError(parsed.error)}).`)
  return parsed.data
}

/**
 * Skips each invalid row with its reason. Throws if most rows are invalid: the format has changed, and the last valid
 * data must be retained.
 */
export function parseRows<Row>(
  schema: z.ZodType<Row>,
  inputRows: unknown[],
  findSkipReason: (row: Row) => string | undefined = () => undefined,
  getRowNumber: (index: number) => number = (index) => index + 1,
): { rows: Row[]; skipped: SourceParseResult['skipped'] } {
  const rows: Row[] = []
  const skipped: SourceParseResult['skipped'] = []
  const rowErrors: string[] = []
  for (const [index, input] of inputRows.entries()) {
    const { data, error } = schema.safeParse(input)
    const reason = error ? formatValidationError(error) : findSkipReason(data)
    if (reason) skipped.push({ item: `row ${getRowNumber(index)}`, reason })
    else rows.push(data as Row)
    if (
      error &&
      rowErrors.push(`row ${getRowNumber(index)}: ${reason}`) > Math.min(1_000, inputRows.length / 2)
    )
      throw createUnreadableSourceError(`Too many rows cannot be read, such as ${rowErrors[0]}`)
  }
  if (rows.length === 0)
    throw createUnreadableSourceError(
      `The file has no rows that can be used. ${skipped[0]?.reason ?? ''}`.trim(),
    )
  return { rows, skipped }
}

export function getLatestDate(dates: string[]): string {
  return dates.reduce((latest, date) => (date > latest ? date : latest), '')
}

export function createSinglePartSnapshot(rows: object[], asOf: string): SourceSnapshot {
  return { asOf, count: rows.length, parts: { [SINGLE_PART_KEY]: JSON.stringify(rows) } }
}
