import type { QueryParams } from '@sanity/client'
import { useClient } from 'sanity'
import useSWR from 'swr'
import { API_VERSION } from './api-version'
import { getPollingOptions } from './polling'

const POLL_INTERVAL_MS = 15_000

/** Polls the GROQ `query` every POLL_INTERVAL_MS. Returns undefined until the first response. */
export function useContentQuery<Result>(
  query: string,
  params: QueryParams,
  perspective: 'drafts' | 'published',
): Result | 'failed' | undefined {
  const client = useClient({ apiVersion: API_VERSION })
  const { data, error } = useSWR<Result, Error>(
    [query, params, perspective],
    () => client.fetch<Result>(query, params, { perspective }),
    getPollingOptions<Result>(POLL_INTERVAL_MS),
  )
  return error ? 'failed' : data
}
