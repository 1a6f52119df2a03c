import { createItemIndexer } from '#core/features/feeds/index-items'
import { expireFeedItems } from '#core/features/feeds/store-items'
import { HOUR, SECOND } from '#core/lib/time'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'

/** The maximum delay before items stored by another process become visible. */
const INDEX_INTERVAL_MS = SECOND / 2

export function createFeedJobs({ db }: Runtime): Job[] {
  return [{ name: 'expire feed items', intervalMs: HOUR, run: () => expireFeedItems(db, new Date()) }]
}

/** Each process indexes the items into its own catalog. */
export function createFeedProcessJobs({ db, catalog, catalogWriter, pages }: Runtime): Job[] {
  const indexNewItems = createItemIndexer(db, catalog, catalogWriter.writeChange)
  async function runIndexer(): Promise<void> {
    if (await indexNewItems()) pages.invalidate()
  }
  return [{ name: 'index feed items', intervalMs: INDEX_INTERVAL_MS, run: runIndexer }]
}
