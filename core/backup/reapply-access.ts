import { clearPassword } from '#core/auth/accounts'
import { removeAuthenticator } from '#core/auth/two-factor'
import type { Database } from '#core/db/database'
import type { Tables } from '#core/db/tables'

async function copyCredentials(
  restoredDb: Database,
  replacedDb: Database,
  account: Tables['staff'],
): Promise<void> {
  const { id, passwordHash, role } = account
  const authenticators = await replacedDb
    .selectFrom('authenticators')
    .selectAll()
    .where('staffId', '=', id)
    .execute()
  const recoveryCodes = await replacedDb
    .selectFrom('recoveryCodes')
    .selectAll()
    .where('staffId', '=', id)
    .execute()
  await restoredDb.transaction().execute(async (db) => {
    await db.updateTable('staff').set({ passwordHash, role }).where('id', '=', id).execute()
    await removeAuthenticator(db, id)
    if (authenticators.length > 0) await db.insertInto('authenticators').values(authenticators).execute()
    if (recoveryCodes.length > 0) await db.insertInto('recoveryCodes').values(recoveryCodes).execute()
  })
}

/** Ids are random, so only a database of the same site shares an account or a token. */
export async function isSameSite(restoredDb: Database, replacedDb: Database): Promise<boolean> {
  const listIds = (db: Database): Promise<{ id: string }[]> =>
    db.selectFrom('staff').select('id').union(db.selectFrom('apiTokens').select('id')).execute()
  const replacedIds = new Set((await listIds(replacedDb)).map(({ id }) => id))
  return (await listIds(restoredDb)).some(({ id }) => replacedIds.has(id))
}

/** Keeps a password, role or token that was revoked after the backup from becoming valid again. */
export async function reapplyAccessChanges(restoredDb: Database, replacedDb: Database): Promise<string[]> {
  const replacedAccounts = new Map(
    (await replacedDb.selectFrom('staff').selectAll().execute()).map((account) => [account.id, account]),
  )
  const replacedTokenIds = new Set(
    (await replacedDb.selectFrom('apiTokens').select('id').execute()).map(({ id }) => id),
  )
  const accounts = await restoredDb.selectFrom('staff').select(['id', 'email']).execute()
  const tokens = await restoredDb.selectFrom('apiTokens').select(['id', 'name']).execute()

  const notes: string[] = []
  for (const { id, email } of accounts) {
    const account = replacedAccounts.get(id)
    if (account) await copyCredentials(restoredDb, replacedDb, account)
    else {
      await clearPassword(restoredDb, id)
      notes.push(
        `The account ${email} had been removed. It is back, but locked until "cybersafe user reset".`,
      )
    }
  }
  for (const { id, name } of tokens.filter((token) => !replacedTokenIds.has(token.id))) {
    await restoredDb.deleteFrom('apiTokens').where('id', '=', id).execute()
    notes.push(`The token "${name}" stays revoked.`)
  }
  return notes
}
