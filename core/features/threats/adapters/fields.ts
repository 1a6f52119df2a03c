import { parse } from 'csv-parse/sync'
import * as z from 'zod'
import { createUnreadableSourceError } from '#core/features/sources/parse-result'
import { parseFeedDate } from '#core/lib/dates'
import { normalizeText } from '#core/lib/text'
import { DELIMITERS, listHeadings, normalizeHeading } from './csv-headings'

export const textSchema = z.string().max(20_000).transform(normalizeText)
export const nameSchema = textSchema.pipe(z.string().min(1).max(500))
export const optionalTextSchema = textSchema.catch('')
export const timestampSchema = z
  .string()
  .transform(parseFeedDate)
  .pipe(z.string('Expected a date such as 2026-08-07'))
export const cveIdSchema = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^CVE-\d{4}-\d{4,12}$/, 'Expected an id such as CVE-2021-44228')

/**
 * Returns the rows under the line that names all `columns`, with only those and any of `optionalColumns`.
 * `rowNumber` is the row's number as a spreadsheet shows it.
 */
export function parseCsvColumns(
  text: string,
  columns: string[],
  optionalColumns: string[] = [],
): Record<string, string | number | undefined>[] {
  const lines = text.slice(0, 10_000).split(/\r\n|[\r\n]/)
  const headerIndex = lines.findIndex((line) =>
    columns.every((column) => listHeadings(line).includes(column)),
  )
  const header = lines[headerIndex]
  if (!header)
    throw createUnreadableSourceError(`Expected a CSV file with the columns ${columns.join(', ')}.`)
  try {
    const [headings = [], ...records] = parse(text.slice(text.indexOf(header)), {
      delimiter: DELIMITERS.toSorted((a, b) => header.split(b).length - header.split(a).length)[0],
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
    })
    const headingNames = headings.map(normalizeHeading)
    const indexes = [...columns, ...optionalColumns].map(
      (nameSchema) => [nameSchema, headingNames.indexOf(nameSchema)] as const,
    )
    const duplicateColumn = indexes.find(
      ([nameSchema, index]) => headingNames.lastIndexOf(nameSchema) !== index,
    )
    if (duplicateColumn) throw new Error(`it has two columns named ${duplicateColumn[0]}.`)
    const hasValues = (cells: string[]): boolean => cells.some((cell) => cell.trim())
    if (
      (records.findLast(hasValues)?.length ?? Infinity) <=
      Math.max(...columns.map((nameSchema) => headingNames.indexOf(nameSchema)))
    )
      throw new Error('its last row is incomplete.')
    return records.flatMap((cells, recordIndex) =>
      hasValues(cells)
        ? {
            ...Object.fromEntries(indexes.map(([nameSchema, index]) => [nameSchema, cells[index]?.trim()])),
            rowNumber: headerIndex + recordIndex + 2,
          }
        : [],
    )
  } catch (error) {
    // The parser's own message may quote a cell, and some cells name victims.
    const { code, lines, message } = error as Error & { code?: string; lines?: number }
    throw createUnreadableSourceError(
      `The file is cut off or damaged: ${code ? `${code} on line ${lines}.` : message}`,
    )
  }
}
