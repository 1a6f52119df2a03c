import * as z from 'zod'
import { parseInput } from '#core/lib/errors'
import { findOption, listOptionValues, type Options } from '#schemas/options'
import { getSearchParams } from './query-string'

const MAX_PAGE_SIZE = 500

function createIntegerSchema(minValue: number): z.ZodType<number, string> {
  const errorMessage = `Use a whole number, ${minValue} or more.`
  return z
    .string()
    .regex(/^\d{1,15}$/, errorMessage)
    .transform(Number)
    .pipe(z.number().min(minValue, errorMessage))
}

export const paginationSchemaShape = {
  limit: createIntegerSchema(1)
    .transform((limit) => Math.min(limit, MAX_PAGE_SIZE))
    .default(100),
  offset: createIntegerSchema(0).default(0),
}

export const booleanParameterSchema = z.stringbool('Use true or false.').optional()

/** Accepts one of `options`, case-insensitively; "all" parses to undefined (no filter). */
export function createOptionSchema<Value extends string>(
  options: Options<Value>,
): z.ZodType<Value | undefined> {
  return z
    .string()
    .refine(
      (text) => /^all$/i.test(text) || findOption(options, text),
      `Use one of ${listOptionValues(options).join(', ')}.`,
    )
    .transform((text) => findOption(options, text))
    .optional()
}

export function createListResponse(items: unknown[], total: number): Response {
  return Response.json(items, { headers: { 'x-total-count': String(total) } })
}

export function parsePagination(request: Request): { limit: number; offset: number } {
  return parseInput(z.object(paginationSchemaShape), Object.fromEntries(getSearchParams(request)))
}

/** Paginates the in-memory `items` by the request's `limit` and `offset`. */
export function createPaginatedResponse(request: Request, items: unknown[]): Response {
  const { limit, offset } = parsePagination(request)
  return createListResponse(items.slice(offset, offset + limit).map(replaceUndefinedWithNull), items.length)
}

/** Ensures that API clients receive every field, with null for a missing value. */
export function replaceUndefinedWithNull(item: unknown): unknown {
  return Object.fromEntries(
    Object.entries(item as object).map(([name, value]: [string, unknown]) => [name, value ?? null]),
  )
}
