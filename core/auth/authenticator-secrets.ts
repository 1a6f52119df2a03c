import type { Database } from '#core/db/database'
import { decryptSecret, encryptSecret, isEncryptedSecret } from './secret-encryption'

/**
 * Encrypts with `keys[0]` each authenticator secret that is plaintext or encrypted with another of `keys`. Returns the
 * count.
 */
export async function reencryptAuthenticatorSecrets(db: Database, keys: string[]): Promise<number> {
  if (keys.length === 0) return 0
  let count = 0
  for (const { staffId, secret } of await db.selectFrom('authenticators').selectAll().execute()) {
    const plaintext = decryptSecret(keys, staffId, secret)
    if (!plaintext || (isEncryptedSecret(secret) && decryptSecret(keys.slice(0, 1), staffId, secret)))
      continue
    await db
      .updateTable('authenticators')
      .set({ secret: encryptSecret(keys, staffId, plaintext) })
      .where('staffId', '=', staffId)
      .where('secret', '=', secret)
      .execute()
    count += 1
  }
  return count
}

/** Returns the email addresses of the accounts whose authenticator secret none of `keys` decrypts. */
export async function listUndecryptableAccounts(db: Database, keys: string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('authenticators')
    .innerJoin('staff', 'id', 'staffId')
    .select(['id', 'email', 'secret'])
    .where('lastStep', '>', 0)
    .execute()
  return rows.filter(({ id, secret }) => !decryptSecret(keys, id, secret)).map(({ email }) => email)
}
