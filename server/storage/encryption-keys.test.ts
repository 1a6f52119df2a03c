import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { insertAccount } from '#core/auth/accounts'
import { listUndecryptableAccounts } from '#core/auth/authenticator-secrets'
import { startAuthenticatorSetup } from '#core/auth/two-factor'
import { connectToDatabase } from '#core/db/database'
import { runMigrations } from '#core/db/migrate'
import { createTestDatabase, PostgresServer } from '#core/db/testing/postgres-server'
import { MIGRATIONS } from '#core/migrations/index'
import { createTemporaryPath } from '#core/testing/catalog'
import { createBackup } from '#server/backup/create-backup'
import { getDatabaseLocation } from './layout'
import { restoreBackup } from '#server/recovery/restore'
import { createSettings } from '#server/backup/testing/test-site'
import { openSiteDatabase } from '#server/data-directory'
import { readEncryptionKeys } from './encryption-keys'

const EMAIL = 'ada@example.com'

/** Creates a database of format 16 with an authenticator. Returns its plaintext secret. */
async function createEarlierSite(settings) {
  const db = connectToDatabase(getDatabaseLocation(settings))
  await runMigrations(db, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 16)))
  const { id } = await insertAccount(db, { email: EMAIL, role: 'admin' })
  const secret = await startAuthenticatorSetup({ db, encryptionKeys: [] }, id)
  await db.updateTable('authenticators').set({ lastStep: 1 }).execute()
  await db.destroy()
  return secret
}

async function openNode(settings) {
  const db = await openSiteDatabase(settings)
  const keys = await readEncryptionKeys(settings, db)
  const lockedEmails = await listUndecryptableAccounts(db, keys.slice(0, 1))
  await db.destroy()
  return { keys, lockedEmails }
}

function readArchiveText(file) {
  return gunzipSync(readFileSync(file)).toString('latin1')
}

test.each([{}, { ENCRYPTION_KEY: 'k'.repeat(32) }])(
  'with %j, neither the database nor a backup holds a plaintext secret or the key',
  async (variables) => {
    const settings = createSettings(variables)
    const secret = await createEarlierSite(settings)
    const db = await openSiteDatabase(settings)
    onTestFinished(() => db.destroy())
    const backup = join(settings.DATA_DIR, 'backups/later.tar.gz')
    await createBackup(settings, backup)
    const [key] = await readEncryptionKeys(settings, db)
    const contents = [
      ...['site.sqlite', 'site.sqlite-wal'].map((name) =>
        readFileSync(join(settings.DATA_DIR, name), 'latin1'),
      ),
      ...[join(settings.DATA_DIR, 'backups/before-migration-17.tar.gz'), backup].map(readArchiveText),
    ]
    expect(contents.map((text) => text.includes(secret) || text.includes(key))).toEqual([
      false,
      false,
      false,
      false,
    ])
    expect(await listUndecryptableAccounts(db, [key])).toEqual([])
  },
)

test('a restore lists the locked accounts unless the key file is present, and ENCRYPTION_KEY takes precedence over it', async () => {
  const [settings, otherSettings, backup] = [
    createSettings(),
    createSettings(),
    createTemporaryPath('site.tar.gz'),
  ]
  await createEarlierSite(settings)
  await createBackup(settings, backup)
  expect((await restoreBackup(otherSettings, backup)).join()).toMatch(
    /authenticators of ada@example.com.*recovery code.*user reset/,
  )
  copyFileSync(join(settings.DATA_DIR, 'encryption.key'), join(otherSettings.DATA_DIR, 'encryption.key'))
  expect((await restoreBackup(otherSettings, backup)).join()).not.toContain(EMAIL)

  const key = 'k'.repeat(32)
  expect(await openNode({ ...otherSettings, ENCRYPTION_KEY: [key] })).toEqual({
    keys: [key, expect.any(String)],
    lockedEmails: [],
  })
})

test('nodes on one PostgreSQL share one key, which is in no backup and survives the loss of the database', async () => {
  // PostgreSQL may run as another user.
  process.umask(0o022)
  const postgres = await PostgresServer.start()
  onTestFinished(() => postgres.remove())
  const nodes = [1, 2].map(() => createSettings({ DATABASE_URL: postgres.url }))
  const secret = await createEarlierSite(nodes[0])
  const [first, second] = await Promise.all(nodes.map(openNode))
  expect([first.keys[0], first.lockedEmails, second.lockedEmails]).toEqual([second.keys[0], [], []])

  const backup = createTemporaryPath('site.tar.gz')
  await createBackup(nodes[1], backup)
  expect([secret, first.keys[0]].filter((text) => readArchiveText(backup).includes(text))).toEqual([])

  const DATABASE_URL = await createTestDatabase(postgres.url)
  await expect(openNode({ ...nodes[1], DATABASE_URL })).rejects.toThrow('DATABASE_URL is empty')
  const replacement = createSettings({ DATABASE_URL })
  copyFileSync(join(nodes[1].DATA_DIR, 'encryption.key'), join(replacement.DATA_DIR, 'encryption.key'))
  expect((await restoreBackup(replacement, backup)).join()).not.toContain(EMAIL)
  expect((await openNode(replacement)).lockedEmails).toEqual([])
})
