import type { Entry } from '#core/catalog/entry'
import { DAY, getIsoTimeAfter, HOUR, MINUTE } from '#core/lib/time'
import type { DataSource } from '#schemas/features/sources/options'
import type { FileKind } from './parse-result'
import type { SourceState } from './tables'

const FETCH_INTERVALS_MS: Record<FileKind, number> = {
  feed: 20 * MINUTE,
  kev: HOUR,
  cisa: HOUR,
  epss: DAY,
  hibp: DAY,
  incidents: DAY,
}
const RETRY_DELAY_MS = 20 * MINUTE

/** A feed or data source, as configured by editors. */
export interface Source {
  id: string
  kind: FileKind
  title: string
  /** Tried in order. */
  urls: string[]
  enabled: boolean
  document: { id: string; type: 'feedSource' | 'threatSource' }
}

/** The id prefix of a feed that was imported from a file, and so has no document. */
export const IMPORTED_ID_PREFIX = 'file:'

export function getFeedSourceId(documentId: string): string {
  return `feed:${documentId}`
}

export function toSources(
  dataSources: readonly Entry<'threatSource'>[],
  feeds: readonly Entry<'feedSource'>[],
): Source[] {
  // Each kind of data is stored once, so of several documents for a kind, the first enabled one is used.
  const byKind = new Map<DataSource, Entry<'threatSource'>>()
  for (const entry of dataSources) if (!byKind.get(entry.source)?.enabled) byKind.set(entry.source, entry)
  return [
    ...[...byKind.values()].map(({ id, source, title, url, fallbackUrl, enabled }): Source => ({
      id: source,
      kind: source,
      title,
      urls: fallbackUrl ? [url, fallbackUrl] : [url],
      enabled,
      document: { id, type: 'threatSource' },
    })),
    ...feeds.map(({ id, title, url, enabled }): Source => ({
      id: getFeedSourceId(id),
      kind: 'feed',
      title,
      urls: [url],
      enabled,
      document: { id, type: 'feedSource' },
    })),
  ]
}

export function isSourceFailing({ failedAt, succeededAt }: SourceState): boolean {
  return (failedAt ?? '') > (succeededAt ?? '')
}

export function isFetchDue(
  { kind, urls, enabled }: Source,
  state: SourceState | undefined,
  now: Date,
): boolean {
  if (!enabled) return false
  if (!state?.attemptedAt || state.askedUrl !== urls[0]) return true
  // The clock was ahead at the last attempt.
  if (state.attemptedAt > getIsoTimeAfter(MINUTE, now)) return true
  return (
    state.attemptedAt <=
    getIsoTimeAfter(-(isSourceFailing(state) ? RETRY_DELAY_MS : FETCH_INTERVALS_MS[kind]), now)
  )
}
