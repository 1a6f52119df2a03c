import { expect, onTestFinished, test, vi } from 'vitest'
import { buildKevEntry, buildKevFile } from '#core/features/feeds/testing/feeds'
import { listAllEpisodes } from '#core/features/podcasts/external-episodes'
import { listCheatSheets } from '#core/features/resources/cheat-sheets'
import { storeFile } from '#core/features/sources/testing/store-file'
import { buildCveReport } from '#core/features/threats/cves'
import { listLiveUpdates } from '#core/features/threats/live-updates'
import { SECOND } from '#core/lib/time'
import { openDatabase } from '#core/migrations/open-database'
import { readStarterContent } from '#core/starter/read-starter'
import { createTemporaryPath, createTestContent } from './catalog'

const ASSET_ID = `file-${'a'.repeat(40)}-mp3`

test('public lists wait for one timeout when the database hangs, regardless of their length', async () => {
  const db = await openDatabase(createTemporaryPath('site.sqlite'))
  const starter = await readStarterContent('content', { now: new Date(), upload: async () => ASSET_ID })
  const site = { db, content: createTestContent(starter), logError() {} }
  await storeFile(db, buildKevFile([buildKevEntry('CVE-2026-1001')]))
  await buildCveReport(site, ['CVE-2026-1001'])

  // SQLite has one connection, so while it is held every query waits.
  await new Promise((resolve) => void db.connection().execute(() => new Promise(resolve)))
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const onResults = vi.fn()
  void Promise.all([
    listCheatSheets(site),
    listAllEpisodes(site, { limit: 2 }),
    buildCveReport(site, ['CVE-2026-1001']),
    listLiveUpdates(site, 3),
  ]).then((results) => onResults(...results))
  await vi.advanceTimersByTimeAsync(3 * SECOND)

  expect(onResults).toHaveBeenCalled()
  const [sheets, episodes, { statuses }, updates] = onResults.mock.lastCall
  expect(sheets.length).toBeGreaterThanOrEqual(8)
  expect(sheets[0]).toMatchObject({ pages: undefined, downloads: undefined })
  expect(episodes.items).toMatchObject(Array(2).fill({ audio: { mimeType: 'audio/mpeg' } }))
  expect(statuses).toMatchObject([{ exploited: 'listed' }])
  expect(updates).toHaveLength(3)
})
