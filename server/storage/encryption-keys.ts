import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isPostgres, type Database } from '#core/db/database'
import { generateSecret } from '#core/lib/secrets'
import { fsyncDirectory } from './files'
import { KEY_FILE } from './layout'
import type { Settings } from '#server/settings'

/** One key per line, each valid as ENCRYPTION_KEY. */
function readKeyFile({ DATA_DIR }: Settings): string[] {
  const file = join(DATA_DIR, KEY_FILE)
  return (existsSync(file) && readFileSync(file, 'utf8').match(/\S{32,}/g)) || []
}

/** Appending loses no key when two processes write at once: both then read the same first line. */
function appendKey({ DATA_DIR }: Settings, key: string): void {
  appendFileSync(join(DATA_DIR, KEY_FILE), `${key}\n`, { mode: 0o600, flush: true })
  fsyncDirectory(DATA_DIR)
}

/** Returns ENCRYPTION_KEY or else the first key of this node's key file, which it generates if necessary. */
export function ensureLocalKey(settings: Settings): string {
  const key = settings.ENCRYPTION_KEY[0] ?? readKeyFile(settings)[0]
  if (key) return key
  appendKey(settings, generateSecret())
  return ensureLocalKey(settings)
}

/** Returns every known key: the first encrypts, and any may decrypt. Without `db`, omits the key that nodes share. */
export async function readEncryptionKeys(settings: Settings, db?: Database): Promise<string[]> {
  const sharedKeys = (await db?.selectFrom('generatedKeys').select('value').execute()) ?? []
  return [
    ...new Set([
      ...settings.ENCRYPTION_KEY,
      ...sharedKeys.map(({ value }) => value),
      ...readKeyFile(settings),
    ]),
  ]
}

/** As `readEncryptionKeys`, but generates a key if ENCRYPTION_KEY is unset. Nodes on one PostgreSQL use the first node's. */
export async function ensureEncryptionKeys(settings: Settings, db: Database): Promise<string[]> {
  const localKey = ensureLocalKey(settings)
  if (isPostgres(db) && settings.ENCRYPTION_KEY.length === 0) {
    const { value: sharedKey } = await db
      .insertInto('generatedKeys')
      .values({ name: 'authenticators', value: localKey })
      // Changes nothing, and returns the existing row.
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'authenticators' }))
      .returning('value')
      .executeTakeFirstOrThrow()
    // This copy survives the loss of PostgreSQL.
    if (!readKeyFile(settings).includes(sharedKey)) appendKey(settings, sharedKey)
  }
  return readEncryptionKeys(settings, db)
}

export function formatLockedAccounts({ DATA_DIR }: Settings, emails: string[]): string {
  return `No available key decrypts the authenticators of ${emails.join(', ')}. Put back the earlier ${join(DATA_DIR, KEY_FILE)} or ENCRYPTION_KEY. Otherwise each of these accounts needs a recovery code, or "cybersafe user reset".`
}
