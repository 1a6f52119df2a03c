import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { createTemporaryPath } from '#core/testing/catalog'
import { acquireDataDirectory, openSiteDatabase } from '#server/data-directory'
import { checkCms } from '#server/doctor/cms'
import { checkDatabase } from '#server/doctor/storage'
import { writeDailyBackup } from './create-backup'
import { findDataLosses } from './data-loss'
import { withWorkDirectory } from '#server/storage/files'
import { recreateLostData } from '#server/recovery/recreate'
import { restoreBackup } from '#server/recovery/restore'
import { buildDailyBackupPath } from './rotation'
import { createSettings, withSite } from './testing/test-site'
import { listWalPages } from './wal-pages'

const removePaths = (...paths) => paths.forEach((path) => rmSync(path, { recursive: true, force: true }))
const truncateToHalf = (file) => truncateSync(file, statSync(file).size / 2)

const DAMAGE_CASES = [
  ['lake/lake.sqlite', 'emptied', (file) => truncateSync(file)],
  ['lake/lake.sqlite', 'cut in half', truncateToHalf],
  ['lake/lake.sqlite', 'deleted with its directory', (file) => removePaths(join(file, '..'))],
  ['site.sqlite', 'emptied', (file) => truncateSync(file)],
  ['site.sqlite', 'cut in half', truncateToHalf],
  ['site.sqlite', 'deleted', removePaths],
]

async function createBackedUpSite(variables?) {
  const settings = createSettings(variables)
  await withSite(settings, ({ client }) => client.create({ _id: 'kept', _type: 'note' }))
  const backup = buildDailyBackupPath(settings)
  await writeDailyBackup(settings, backup)
  return { settings, backup }
}

test.each(DAMAGE_CASES)(
  '%s %s: the startup error and doctor name the backup',
  async (name, _, applyDamage) => {
    const { settings, backup } = await createBackedUpSite()
    applyDamage(join(settings.DATA_DIR, name))
    const expected = new RegExp(`${name} is .*cybersafe restore ${backup}`, 's')
    // Twice, since a rejected open must not create the store.
    for (let attempt = 0; attempt < 2; attempt += 1)
      await expect(openSiteDatabase(settings)).rejects.toThrow(expected)
    const { value } = await (name === 'site.sqlite' ? checkDatabase : checkCms)(settings).next()
    expect(value).toEqual(['failed', expect.stringMatching(expected)])
  },
)

test.each(DAMAGE_CASES)(
  '%s %s is detected in an earlier release’s data, with its WAL',
  async (name, _, applyDamage) => {
    const settings = createSettings()
    execFileSync('tar', ['-xzf', 'e2e/fixtures/data-folder-16.tar.gz', '-C', settings.DATA_DIR])
    expect(await findDataLosses(settings)).toEqual([])
    applyDamage(join(settings.DATA_DIR, name))
    expect(await findDataLosses(settings)).toMatchObject([{ cause: expect.stringContaining(name) }])
  },
)

test('the WAL lists the pages that the file lacks, and none from before a checkpoint', () => {
  const file = createTemporaryPath('growing.sqlite')
  const sqlite = new Sqlite(file)
  sqlite.exec('PRAGMA journal_mode = WAL; CREATE TABLE first (value); CREATE TABLE second (value)')
  expect([...listWalPages(file, 4096)].sort()).toEqual([1, 2, 3])
  sqlite.exec('PRAGMA wal_checkpoint; INSERT INTO first VALUES (1)')
  expect([...listWalPages(file, 4096)]).toEqual([2])
  sqlite.close()
})

test('an empty DATA_DIR is rejected while BACKUP_DIR contains its backups, and a restore recovers it', async () => {
  const { settings, backup } = await createBackedUpSite({ BACKUP_DIR: createTemporaryPath('backups') })
  removePaths(settings.DATA_DIR)
  expect(await findDataLosses(settings)).toMatchObject([{ store: 'database' }])
  await restoreBackup(settings, backup)
  expect(await findDataLosses(settings)).toEqual([])
  expect(await withSite(settings, ({ client }) => client.getDocument('kept'))).toBeDefined()
})

test('a site that has never had a lake, or whose first start was killed, opens', async () => {
  const settings = createSettings()
  writeFileSync(join(settings.DATA_DIR, 'site.sqlite'), '')
  await (await openSiteDatabase(settings)).destroy()
  expect(await findDataLosses(settings)).toEqual([])
  mkdirSync(join(settings.DATA_DIR, 'lake'))
  writeFileSync(join(settings.DATA_DIR, 'lake/lake.sqlite'), '')
  expect(await findDataLosses(settings)).toEqual([])
})

test('recreate-lost-data replaces only a lost store, and retains its remaining files', async () => {
  const { settings } = await createBackedUpSite()
  await expect(recreateLostData(settings)).rejects.toMatchObject({ code: 'nothing_lost' })
  truncateToHalf(join(settings.DATA_DIR, 'site.sqlite'))
  const [remainsDirectory] = /\S+replaced-[\dT-]+Z/.exec((await recreateLostData(settings)).join('\n'))
  expect(readdirSync(remainsDirectory)).toContain('site.sqlite')
  expect(await findDataLosses(settings)).toEqual([])
  expect(await withSite(settings, ({ client }) => client.getDocument('kept'))).toBeDefined()
})

test('any command removes the work directory of a killed restore, but not that of a running backup', async () => {
  const settings = createSettings()
  await withWorkDirectory(settings.DATA_DIR, async (liveDirectory) => {
    const abandoned = join(settings.DATA_DIR, '.cybersafe-unfinished-killed')
    mkdirSync(join(abandoned, 'ready'), { recursive: true })
    writeFileSync(join(abandoned, 'ready/site.sqlite'), 'personal data')
    acquireDataDirectory(settings)
    expect([existsSync(abandoned), existsSync(liveDirectory)]).toEqual([false, true])
  })
})
