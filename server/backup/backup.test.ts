import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { sql } from 'kysely'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createApiToken, listApiTokens } from '#core/auth/api-tokens'
import { isTwoFactorRequired, setTwoFactorRequired } from '#core/auth/two-factor-policy'
import { connectToDatabase } from '#core/db/database'
import { listAppliedMigrations, runMigrations } from '#core/db/migrate'
import { PostgresServer } from '#core/db/testing/postgres-server'
import { DAY } from '#core/lib/time'
import { MIGRATIONS } from '#core/migrations/index'
import { openDatabase } from '#core/migrations/open-database'
import { createTemporaryPath } from '#core/testing/catalog'
import { acquireDataDirectory, openSiteDatabase } from '#server/data-directory'
import { moveDatabase } from '#server/move-database'
import { parseSettings } from '#server/settings'
import { readArchive } from './archive'
import { createBackup } from './create-backup'
import { runDailyBackupIfDue } from './daily'
import { getDatabaseLocation } from '#server/storage/layout'
import { restoreBackup } from '#server/recovery/restore'
import { listDailyBackups } from './rotation'
import { swapDataDirectory } from './swap'

vi.mock('node:fs', async (importOriginal) => {
  const original = await importOriginal()
  return { ...original, renameSync: vi.fn(original.renameSync) }
})

function createSiteSettings(variables = {}) {
  const DATA_DIR = createTemporaryPath('data')
  mkdirSync(DATA_DIR)
  return parseSettings({ DATA_DIR, ...variables })
}

function writeTestFile(file, text = '', ageDays = 0) {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
  const time = new Date(Date.now() - ageDays * DAY)
  utimesSync(file, time, time)
}

const OLD_MIGRATIONS = Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 4))

async function seedOldRelease(settings) {
  const db = connectToDatabase(getDatabaseLocation(settings))
  await runMigrations(db, OLD_MIGRATIONS)
  await createApiToken(db, { name: 'old', role: 'editor' })
  await db.destroy()
}

async function expectBackupBeforeMigrating(settings) {
  await seedOldRelease(settings)
  await (await openSiteDatabase(settings)).destroy()
  const [archive, directory] = [
    join(settings.DATA_DIR, 'backups/before-migration-5.tar.gz'),
    createSiteSettings().DATA_DIR,
  ]
  expect(await readArchive(archive, directory)).toMatchObject({ covers: ['database'] })
  const copy = connectToDatabase(join(directory, 'site.sqlite'))
  expect((await listAppliedMigrations(copy)).sort()).toEqual(Object.keys(OLD_MIGRATIONS).sort())
  expect(await listApiTokens(copy)).toMatchObject([{ name: 'old' }])
  return archive
}

test('a backup precedes a migration, and restoring it does not change the lake', async () => {
  const archive = await expectBackupBeforeMigrating(createSiteSettings())
  const otherSettings = createSiteSettings()
  writeTestFile(join(otherSettings.DATA_DIR, 'lake/kept'))
  await restoreBackup(otherSettings, archive)
  expect(existsSync(join(otherSettings.DATA_DIR, 'lake/kept'))).toBe(true)
  expect(await listApiTokens(await openSiteDatabase(otherSettings))).toMatchObject([{ name: 'old' }])
  expect(existsSync(join(otherSettings.DATA_DIR, 'backups'))).toBe(false)
})

test('PostgreSQL is backed up, and a restore reapplies its later changes, snapshots its rows and then replaces them', async () => {
  // Earlier tests set a restrictive umask, and PostgreSQL may run as another user.
  process.umask(0o022)
  const postgres = await PostgresServer.start()
  onTestFinished(() => postgres.remove())
  const archive = await expectBackupBeforeMigrating(createSiteSettings({ DATABASE_URL: postgres.url }))
  const db = connectToDatabase(postgres.url)
  const unsubscribedRow = { email: 'left@a.org', status: 'unsubscribed', source: '/', leaveToken: 't' }
  await db.insertInto('subscribers').values(unsubscribedRow).execute()
  await createApiToken(db, { name: 'later', role: 'editor' })
  await setTwoFactorRequired(db, true)
  onTestFinished(() => db.destroy())
  const settings = createSiteSettings({ DATABASE_URL: postgres.url })

  // PostgreSQL rejects the rows after the data directory has changed.
  await sql`alter table "apiTokens" add constraint refusing check (name <> 'old') not valid`.execute(db)
  await expect(restoreBackup(settings, archive)).rejects.toThrow('was not restored')
  expect(await listApiTokens(db)).toHaveLength(2)
  await sql`alter table "apiTokens" drop constraint refusing`.execute(db)
  expect(existsSync(join(settings.DATA_DIR, 'site.sqlite.restoring'))).toBe(true)

  const notes = (await restoreBackup(settings, archive)).join('\n')
  expect(notes).toMatch(/unsubscribes carried forward: 1/)
  expect([await listApiTokens(db), await isTwoFactorRequired(db)]).toMatchObject([[{ name: 'old' }], true])
  expect(readdirSync(settings.DATA_DIR).filter((name) => name.startsWith('site.'))).toEqual([])
  const [replaced] = /\S+replaced-[\dT-]+Z/.exec(notes)
  expect(await listApiTokens(connectToDatabase(join(replaced, 'site.sqlite.postgres')))).toHaveLength(2)

  await db.insertInto('migrations').values({ name: 'future' }).execute()
  expect((await restoreBackup(settings, archive)).at(-1)).toMatch(/newer release.*PostgreSQL was not changed/)
  await db.deleteFrom('migrations').where('name', '=', 'future').execute()
  await expect(moveDatabase(settings)).rejects.toThrow(/already holds data \(in "apiTokens"\)/)
})

test('opening the database rejects after an interrupted restore to PostgreSQL', async () => {
  const settings = createSiteSettings()
  writeTestFile(join(settings.DATA_DIR, 'site.sqlite.restoring'))
  await expect(openSiteDatabase(settings)).rejects.toMatchObject({ code: 'half_restored' })
})

test('no migration runs if its backup fails', async () => {
  const settings = createSiteSettings()
  await seedOldRelease(settings)
  writeTestFile(join(settings.DATA_DIR, 'backups'))
  await expect(openSiteDatabase(settings)).rejects.toThrow('was not written')
  expect(await listAppliedMigrations(connectToDatabase(getDatabaseLocation(settings)))).toHaveLength(4)
})

test('data and backups from a newer release are rejected', async () => {
  const [settings, archive] = [createSiteSettings(), createTemporaryPath('newer.tar.gz')]
  await runMigrations(connectToDatabase(getDatabaseLocation(settings)), {
    ...MIGRATIONS,
    future: async () => {},
  })
  await createBackup(settings, archive)
  await expect(restoreBackup(createSiteSettings(), archive)).rejects.toThrow(/newer release.*"future"/)

  const lakeSettings = createSiteSettings()
  await (await openSiteDatabase(lakeSettings)).destroy()
  mkdirSync(join(lakeSettings.DATA_DIR, 'lake'))
  new Sqlite(join(lakeSettings.DATA_DIR, 'lake/lake.sqlite')).exec('PRAGMA user_version = 99').close()
  await expect(openSiteDatabase(lakeSettings)).rejects.toMatchObject({ code: 'newer_data' })
})

test('the daily backup runs once a day, and removes only its own oldest files', async () => {
  const variables = { DATA_DIR: createSiteSettings().DATA_DIR, BACKUPS_KEPT: '2' }
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
  const settings = parseSettings(variables)
  const db = await openDatabase(getDatabaseLocation(settings))
  onTestFinished(() => db.destroy())
  const directory = join(settings.DATA_DIR, 'backups')
  const ageDaysByName = {
    'daily-1Z': 3,
    'daily-2Z': 2,
    mine: 99,
    'before-migration-3': 31,
    'before-migration-4': 29,
  }
  for (const [name, days] of Object.entries(ageDaysByName))
    writeTestFile(join(directory, `${name}.tar.gz`), '', days)

  await runDailyBackupIfDue(settings, db, new AbortController().signal)
  const [latest] = listDailyBackups(settings)
  await runDailyBackupIfDue(settings, db, new AbortController().signal)
  expect(readdirSync(directory).sort()).toEqual(
    ['before-migration-4.tar.gz', 'daily-2Z.tar.gz', basename(latest), 'daily-uploads', 'mine.tar.gz'].sort(),
  )
  expect(await readArchive(latest, createSiteSettings().DATA_DIR)).toMatchObject({ covers: ['database'] })
})

test.each([2, 3, 4, 5, 6, 7])(
  'a restore that crashes at rename number %i is completed by the next start',
  async (failingRenameNumber) => {
    const { renameSync } = await vi.importActual('node:fs')
    const settings = createSiteSettings()
    const getDataPath = (...path) => join(settings.DATA_DIR, ...path)
    for (const name of ['site.sqlite', 'site.sqlite-wal', 'lake/lake.sqlite'])
      writeTestFile(getDataPath(name), 'old')
    for (const name of ['site.sqlite', 'lake/lake.sqlite']) writeTestFile(getDataPath('ready', name), 'new')
    let renameCount = 0
    vi.mocked(fs.renameSync).mockImplementation((from, to) => {
      if ((renameCount += 1) === failingRenameNumber) throw new Error('power cut')
      renameSync(from, to)
    })
    expect(() => swapDataDirectory(settings.DATA_DIR, getDataPath('ready'))).toThrow('power cut')

    acquireDataDirectory(settings)
    const [lock, lake, replaced, ...rest] = readdirSync(settings.DATA_DIR).sort()
    expect([lock, lake, ...rest]).toEqual(['in-use.lock', 'lake', 'site.sqlite'])
    for (const name of ['site.sqlite', 'lake/lake.sqlite'])
      expect(
        [getDataPath(name), getDataPath(replaced, name)].map((file) => readFileSync(file, 'utf8')),
      ).toEqual(['new', 'old'])
  },
)
