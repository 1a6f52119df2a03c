import type { ExprNode } from 'groq-js'
import * as z from 'zod'
import { parseInput } from '#lake/errors'
import { getPublishedId } from '#lake/ids'
import { parseJson } from '#lake/json'
import { DocumentReader, listVersionIds } from '#lake/store/document-reader'
import type { Store } from '#lake/store/store'
import { runWithTimeout } from '#lake/timeout'
import { Dataset } from './dataset'
import { QueryEvaluation } from './evaluation'
import { parseQuery, parseQueryParams } from './parse-query'
import { resolvePerspective } from './perspective'
import { toPipeline } from './pipeline'
import { ResultWriter } from './result-writer'

/** Every response and live event carries this single tag, so any change invalidates every live query. */
export const SYNC_TAGS = ['s1:all']

export const querySchema = z.object({
  query: z.string().min(1),
  params: z.record(z.string(), z.unknown()).optional(),
})

const unsupportedOptionsSchema = z.object({
  resultSourceMap: z.literal('false', 'The lake does not support source maps or stega').optional(),
  variant: z.never('The lake does not support variants').optional(),
  variantCondition: z.never('The lake does not support variants').optional(),
})

const documentOptionsSchema = z.object({
  excludeContent: z.stringbool().default(false),
  includeAllVersions: z.stringbool().default(false),
})

export interface QueryRequest {
  userId: string
  apiVersion: string
  search: Record<string, string>
  /** Present for a POST. */
  body?: Uint8Array
  timeoutMs: number
  /** Fails with a timeout error unless an index lookup resolves each `*` to a few documents. */
  isLookupOnly?: boolean
}

function writeResult(writer: ResultWriter, evaluation: QueryEvaluation, query: ExprNode): void {
  if (toPipeline(query)?.result !== 'list') return writer.writeValue(evaluation.evaluate(query))
  let rowCount = 0
  writer.writeText('[')
  evaluation.forEachRow(query, (row) => writer.writeValue(row, rowCount++ > 0 ? ',' : ''))
  writer.writeText(']')
}

export function handleQuery(
  store: Store,
  { userId, apiVersion, search, body, timeoutMs, isLookupOnly }: QueryRequest,
): Buffer<ArrayBuffer> {
  const startedAt = performance.now()
  const input = body ? parseJson(body, 'The request body') : { ...search, params: parseQueryParams(search) }
  const { query, params } = parseInput(querySchema, input)
  parseInput(unsupportedOptionsSchema, search)
  const perspective = resolvePerspective(search.perspective, apiVersion)
  return store.read(() =>
    runWithTimeout(timeoutMs, 'The query', () => {
      const dataset = new Dataset(new DocumentReader(store), perspective, { isLookupOnly })
      const writer = new ResultWriter()
      writer.writeText(
        search.returnQuery === 'false' ? '{"result":' : `{"query":${JSON.stringify(query)},"result":`,
      )
      writeResult(writer, new QueryEvaluation(dataset, userId), parseQuery(query, params))
      writer.writeText(
        `,"syncTags":${JSON.stringify(SYNC_TAGS)},"ms":${Math.round(performance.now() - startedAt)}}`,
      )
      return writer.toBuffer()
    }),
  )
}

export function handleDocuments(
  store: Store,
  { ids, search }: { ids: string[]; search: Record<string, string> },
): string {
  const { excludeContent, includeAllVersions } = parseInput(documentOptionsSchema, search)
  return store.read(() => {
    const reader = new DocumentReader(store)
    const documents = ids.map((id) =>
      (includeAllVersions ? listVersionIds(store, getPublishedId(id)) : [id]).flatMap(
        (versionId) => reader.findById(versionId) ?? [],
      ),
    )
    return JSON.stringify({
      documents: excludeContent ? [] : documents.flat(),
      omitted: ids
        .filter((_, index) => documents[index]?.length === 0)
        .map((id) => ({ id, reason: 'existence' })),
    })
  })
}
