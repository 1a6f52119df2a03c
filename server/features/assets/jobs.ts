import { listEpisodes } from '#core/features/podcasts/episodes'
import { listCheatSheets } from '#core/features/resources/cheat-sheets'
import { MINUTE } from '#core/lib/time'
import type { SiteContext } from '#core/site-context'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'

/** These lists measure their new files on first use. Loading them in advance keeps that latency out of requests. */
async function precomputeFileMetadata(site: SiteContext): Promise<void> {
  await listEpisodes(site)
  await listCheatSheets(site)
}

export function createAssetJobs({ getSiteContext }: Runtime): Job[] {
  return [
    {
      name: 'measure uploads and PDFs',
      intervalMs: MINUTE,
      run: () => precomputeFileMetadata(getSiteContext()),
    },
  ]
}
