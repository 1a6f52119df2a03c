import pLimit from 'p-limit'
import type { Database } from '#core/db/database'
import { downloadFile, type FetchOptions } from '#core/features/sources/download'
import { createUnreadableSourceError, getMaxFileBytes } from '#core/features/sources/parse-result'
import type { Source } from '#core/features/sources/sources'
import { readSourceStates, updateSourceState } from '#core/features/sources/states'
import { storeParseResult } from './store'
import type { SourceFileParser } from './worker-parser'

/** These lists only grow, so a much shorter one has been truncated. */
const APPEND_ONLY_KINDS = ['kev', 'epss', 'hibp']
const MIN_RETAINED_RATIO = 0.8

export interface FetchContext {
  db: Database
  fetchOptions: FetchOptions
  parseFile: SourceFileParser
}

export interface FetchOutcome {
  source: Source
  result: 'updated' | 'unchanged' | 'failed'
  /** The number of stored entries, or the error message. */
  detail: string
}

function formatEntryCount(count: number): string {
  return `${count} ${count === 1 ? 'entry' : 'entries'}`
}

async function fetchSourceUrl(
  { db, fetchOptions, parseFile }: FetchContext,
  source: Source,
  url: string,
  signal?: AbortSignal,
): Promise<FetchOutcome> {
  const { id, kind } = source
  const state = (await readSourceStates(db)).get(id)
  const validators = state?.url === url ? state : undefined
  const file = await downloadFile(
    url,
    { maxBytes: getMaxFileBytes(kind), validators, abortSignal: signal },
    fetchOptions,
  )
  const now = new Date().toISOString()
  if (!file) {
    await updateSourceState(db, id, { succeededAt: now })
    return { source, result: 'unchanged', detail: formatEntryCount(state?.count ?? 0) }
  }
  const { bytes, etag, lastModified, ...responseMetadata } = file
  const parseResult = await parseFile({ kind, bytes, now, download: responseMetadata }, signal)
  const count = parseResult.feed?.items.length ?? parseResult.snapshot?.count ?? 0
  if (APPEND_ONLY_KINDS.includes(kind) && count < (state?.count ?? 0) * MIN_RETAINED_RATIO)
    throw createUnreadableSourceError(
      `It has ${formatEntryCount(count)} where it had ${state?.count}. If that is right, import the file.`,
    )
  await storeParseResult(db, id, parseResult, { url, etag, lastModified }, now)
  return { source, result: 'updated', detail: formatEntryCount(count) }
}

/** Records any failure in the source's state, and retains the last valid data. */
export async function fetchSource(
  context: FetchContext,
  source: Source,
  signal?: AbortSignal,
): Promise<FetchOutcome> {
  const errors: string[] = []
  let outcome: FetchOutcome | undefined
  for (const url of source.urls) {
    outcome ??= await fetchSourceUrl(context, source, url, signal).catch(
      (error: Error) => void errors.push(error.message),
    )
  }
  const now = new Date().toISOString()
  const detail = errors.join(' Second address: ')
  // An attempt aborted by shutdown is not recorded.
  if (!signal?.aborted) {
    const failure = outcome ? {} : { failedAt: now, error: detail }
    await updateSourceState(context.db, source.id, { askedUrl: source.urls[0], attemptedAt: now, ...failure })
  }
  return outcome ?? { source, result: 'failed', detail }
}

export function fetchSources(
  context: FetchContext,
  sources: Source[],
  signal?: AbortSignal,
): Promise<FetchOutcome[]> {
  const limitConcurrency = pLimit(8)
  return Promise.all(sources.map((source) => limitConcurrency(() => fetchSource(context, source, signal))))
}
