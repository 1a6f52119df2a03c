import { randomBytes } from 'node:crypto'
import { readdirSync, rmSync, statfsSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { DAY } from '#core/lib/time'
import { openDatabase } from '#core/migrations/open-database'
import { createTemporaryPath } from '#core/testing/catalog'
import { checkBackups } from '#server/doctor/storage'
import { createBackup, writeDailyBackup } from './create-backup'
import { runDailyBackupIfDue } from './daily'
import { lockDailyBackups } from '#server/storage/directory-lock'
import { MB } from '#server/storage/files'
import { getBackupDirectory, getDatabaseLocation } from '#server/storage/layout'
import { restoreBackup } from '#server/recovery/restore'
import { buildDailyBackupPath, listDailyBackups } from './rotation'
import { listBackupProblems } from './status'
import { createSettings, withSite } from './testing/test-site'
import { getUploadStore } from './upload-store'

vi.mock('node:fs', async (importOriginal) => {
  const original = await importOriginal()
  return { ...original, statfsSync: vi.fn(original.statfsSync) }
})

const uploadFile = (settings, bytes = randomBytes(MB)) =>
  withSite(settings, ({ client }) => client.assets.upload('file', bytes, { filename: 'episode.bin' }))

const listStoredUploads = (settings) => {
  const store = getUploadStore(getBackupDirectory(settings))
  return readdirSync(store).map((name) => join(store, name))
}

async function takeDailyBackup(settings) {
  const file = buildDailyBackupPath(settings)
  await writeDailyBackup(settings, file)
  return file
}

function setAge(file, days) {
  const time = new Date(Date.now() - days * DAY)
  utimesSync(file, time, time)
}

/** Simulates a disk for BACKUP_DIR that has `freeBytes` free, beyond the 50 MB that a backup reserves. */
function limitDisk(settings, freeBytes) {
  const directory = getBackupDirectory(settings)
  const getUsedBytes = () =>
    readdirSync(directory, { recursive: true }).reduce(
      (sum, name) => sum + statSync(join(directory, name)).size,
      0,
    )
  const capacity = getUsedBytes() + 50 * MB + freeBytes
  vi.mocked(statfsSync).mockImplementation(() => ({ bavail: capacity - getUsedBytes(), bsize: 1 }))
  onTestFinished(() => void vi.mocked(statfsSync).mockReset())
}

test('daily backups store an upload once, for as long as one of them lists it', async () => {
  const settings = createSettings({ BACKUPS_KEPT: '2' })
  const asset = await uploadFile(settings)
  const backups = [await takeDailyBackup(settings), await takeDailyBackup(settings)]
  expect(backups.map((file) => statSync(file).size < MB / 10)).toEqual([true, true])
  expect(listStoredUploads(settings)).toHaveLength(1)

  await withSite(settings, ({ client }) => client.delete(asset._id))
  await takeDailyBackup(settings)
  const otherSettings = createSettings()
  await restoreBackup(otherSettings, backups[1])
  expect(statSync(join(otherSettings.DATA_DIR, 'lake/assets', asset.path)).size).toBe(MB)
  await takeDailyBackup(settings)
  expect(listStoredUploads(settings)).toEqual([])
})

test('a damaged stored upload fails a restore into another data directory, and the next backup replaces it', async () => {
  const settings = createSettings()
  await uploadFile(settings)
  const backup = await takeDailyBackup(settings)
  writeFileSync(listStoredUploads(settings)[0], randomBytes(MB))
  const otherSettings = createSettings()
  await expect(restoreBackup(otherSettings, backup)).rejects.toThrow(
    /missing or damaged.*daily-uploads beside it/,
  )
  expect(readdirSync(otherSettings.DATA_DIR)).toEqual(['in-use.lock'])
  // The site's own copy of the upload is intact.
  await restoreBackup(settings, backup)
  await takeDailyBackup(settings)
  expect(await restoreBackup(otherSettings, backup)).toContainEqual(expect.stringMatching(/^Restored/))

  rmSync(listStoredUploads(settings)[0])
  const levels = []
  for await (const [level] of checkBackups(settings)) levels.push(level)
  expect(levels).toEqual(['ok', 'failed'])
})

test('a named backup is one standalone file in format 1', async () => {
  const [settings, otherSettings, file] = [
    createSettings(),
    createSettings(),
    createTemporaryPath('whole.tar.gz'),
  ]
  const asset = await uploadFile(settings)
  expect(await createBackup(settings, file)).toMatchObject({ cybersafeBackup: 1 })
  await restoreBackup(otherSettings, file)
  expect(statSync(join(otherSettings.DATA_DIR, 'lake/assets', asset.path)).size).toBe(MB)
})

test('on a full disk the oldest backups are deleted first, never the newest, and only if that frees enough space', async () => {
  const settings = createSettings()
  await uploadFile(settings, randomBytes(3 * MB))
  const standaloneBackups = [1, 2, 3, 4].map((days) =>
    join(getBackupDirectory(settings), `daily-${days}Z.tar.gz`),
  )
  for (const [index, file] of standaloneBackups.entries()) {
    await createBackup(settings, file)
    setAge(file, index + 1)
  }
  limitDisk(settings, -10 * MB)
  await expect(takeDailyBackup(settings)).rejects.toThrow(/was not written: it needs/)
  expect(listDailyBackups(settings)).toEqual(standaloneBackups)

  limitDisk(settings, 0)
  const latest = await takeDailyBackup(settings)
  expect(listDailyBackups(settings)).toEqual([latest, ...standaloneBackups.slice(0, 2)])
})

test('two daily backups do not run concurrently', async () => {
  const settings = createSettings()
  onTestFinished(lockDailyBackups(settings.DATA_DIR))
  await expect(takeDailyBackup(settings)).rejects.toMatchObject({ code: 'data_in_use' })
})

test('a failing or old backup is reported, on other nodes too, until one succeeds', async () => {
  const settings = createSettings()
  vi.stubEnv('DATA_DIR', settings.DATA_DIR)
  onTestFinished(() => void vi.unstubAllEnvs())
  const db = await openDatabase(getDatabaseLocation(settings))
  onTestFinished(() => db.destroy())
  writeFileSync(getBackupDirectory(settings), '')
  await runDailyBackupIfDue(settings, db, new AbortController().signal)
  for (const node of [settings, createSettings()])
    expect(await listBackupProblems(db, node)).toEqual([
      expect.stringMatching(/^The backup .* was not written/),
    ])

  rmSync(getBackupDirectory(settings))
  const backup = await takeDailyBackup(settings)
  expect(await listBackupProblems(db, settings)).toEqual([])
  await runDailyBackupIfDue(settings, db, new AbortController().signal)
  setAge(backup, 3)
  expect(await listBackupProblems(db, settings)).toEqual(['The latest one is 3 days old.'])
})
