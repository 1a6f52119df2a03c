import { addAccount, type Staff } from '#core/auth/accounts'
import type { Database } from '#core/db/database'
import { AppError } from '#core/lib/errors'
import { computeSha256, generateSecret } from '#core/lib/secrets'
import { DAY, getIsoTimeAfter } from '#core/lib/time'

export async function hasAdmin(db: Database): Promise<boolean> {
  return Boolean(await db.selectFrom('staff').select('id').where('role', '=', 'admin').executeTakeFirst())
}

/** Returns the secret of a new one-time setup link, and revokes any earlier one. */
export async function issueSetupLink(db: Database): Promise<string> {
  const secret = generateSecret()
  await db.deleteFrom('setupLinks').execute()
  await db
    .insertInto('setupLinks')
    .values({ secretHash: computeSha256(secret), expiresAt: getIsoTimeAfter(DAY) })
    .execute()
  return secret
}

export async function isSetupLinkValid(db: Database, secret: string): Promise<boolean> {
  const link = await db
    .selectFrom('setupLinks')
    .select('secretHash')
    .where('secretHash', '=', computeSha256(secret))
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst()
  return Boolean(link) && !(await hasAdmin(db))
}

/** Consumes the setup link, unless `input` fails validation. */
export async function createFirstAdmin(db: Database, secret: string, input: object): Promise<Staff> {
  const expiredError = new AppError(410, 'link_spent', 'This link has been used or has expired.')
  if (!(await isSetupLinkValid(db, secret))) throw expiredError
  return db.transaction().execute(async (transaction) => {
    const { numDeletedRows } = await transaction.deleteFrom('setupLinks').executeTakeFirst()
    if (!numDeletedRows) throw expiredError
    return addAccount(transaction, { ...input, role: 'admin' })
  })
}
