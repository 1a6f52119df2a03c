import * as z from 'zod'
import {
  createSinglePartSnapshot,
  getLatestDate,
  parseRows,
  parseSourceJson,
  parseWithSchema,
  type SourceParseResult,
} from '#core/features/sources/parse-result'
import { convertHtmlToText } from '#core/lib/text'
import { nameSchema, optionalTextSchema, timestampSchema } from './fields'

const SKIP_REASONS = {
  IsFabricated: 'It is fabricated.',
  IsSensitive: 'It is marked sensitive.',
  IsRetired: 'It is retired.',
  IsSpamList: 'It is a spam list.',
  IsMalware: 'It comes from malware, not from a breach.',
  IsStealerLog: 'It is a stealer log.',
}

const breachSchema = z
  .looseObject({
    Name: nameSchema,
    Title: nameSchema,
    Domain: optionalTextSchema,
    BreachDate: timestampSchema,
    AddedDate: timestampSchema,
    PwnCount: z.int().min(0),
    Description: z.string(),
    DataClasses: z.array(nameSchema),
    IsVerified: z.boolean(),
  })
  .transform((row) => ({
    name: row.Name,
    title: row.Title,
    domain: row.Domain,
    breachedAt: row.BreachDate,
    addedAt: row.AddedDate,
    accounts: row.PwnCount,
    description: convertHtmlToText(row.Description),
    exposed: row.DataClasses,
    leftOut: row.IsVerified
      ? Object.entries(SKIP_REASONS).find(([flag]) => row[flag])?.[1]
      : 'It is unverified.',
  }))

export type Breach = z.infer<typeof breachSchema>

export function parseBreaches(text: string): SourceParseResult {
  const inputRows = parseWithSchema(z.array(z.unknown()), parseSourceJson(text), 'a list of breaches')
  const { rows, skipped } = parseRows(breachSchema, inputRows, ({ leftOut: skipReason }) => skipReason)
  const asOf = getLatestDate(rows.map(({ addedAt }) => addedAt))
  return { kind: 'hibp', snapshot: createSinglePartSnapshot(rows, asOf), rows, skipped }
}
