import * as z from 'zod'
import { isFilterMatch, type ThreatFacets } from '#core/features/threats/filter'
import { parseInput } from '#core/lib/errors'
import { SEVERITIES, THREAT_TYPES } from '#schemas/features/threats/options'
import type { Options } from '#schemas/options'
import { createOptionSchema, createPaginatedResponse } from '#web/lib/api-list.server'
import { getSearchParams } from '#web/lib/query-string'

/** Responds with the `items` that match the request's query parameters. */
export function createFilteredResponse(
  request: Request,
  items: Record<keyof ThreatFacets | 'id', string>[],
  origins: Options,
): Response {
  const querySchema = z.object({
    type: createOptionSchema(THREAT_TYPES),
    severity: createOptionSchema(SEVERITIES),
    origin: createOptionSchema(origins),
    id: z.string().optional(),
  })
  const { id, ...filter } = parseInput(querySchema, Object.fromEntries(getSearchParams(request)))
  return createPaginatedResponse(
    request,
    items.filter((item) => isFilterMatch(item, filter) && (!id || item.id === id)),
  )
}
