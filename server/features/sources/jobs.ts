import { deleteRetiredSourceDocuments } from '#core/features/sources/retired-sources'
import { listDueSources } from '#core/features/sources/status'
import { fetchSources } from '#core/imports/sources/fetch-source'
import { HOUR, SECOND } from '#core/lib/time'
import { createFetcher } from '#server/fetcher'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'

async function fetchDueSources({ db, catalog, settings }: Runtime, signal: AbortSignal): Promise<void> {
  if (settings.SOURCES === 'off') return
  const dueSources = await listDueSources(db, catalog, new Date())
  await fetchSources(createFetcher(db, settings), dueSources, signal)
}

export function createSourceJobs(runtime: Runtime): Job[] {
  return [
    { name: 'fetch sources', intervalMs: 2 * SECOND, run: (signal) => fetchDueSources(runtime, signal) },
    {
      name: 'delete retired sources',
      intervalMs: HOUR,
      run: () => deleteRetiredSourceDocuments(runtime.cms.client),
    },
  ]
}
