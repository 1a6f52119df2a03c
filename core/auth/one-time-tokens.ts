import type { Database } from '#core/db/database'
import type { Tables } from '#core/db/tables'
import { computeSha256, generateSecret } from '#core/lib/secrets'
import { DAY, getIsoTimeAfter, MINUTE } from '#core/lib/time'
import type { Staff } from './accounts'
import { COOKIE_TTL_MS } from './cookie'

type TokenPurpose = Tables['staffTickets']['purpose']

const TOKEN_TTL_MS: Record<TokenPurpose, number> = {
  password: 3 * DAY,
  'second-step': 10 * MINUTE,
  device: COOKIE_TTL_MS.device,
}

export async function issueOneTimeToken(
  db: Database,
  staffId: string,
  purpose: TokenPurpose,
  secret: string = generateSecret(),
): Promise<string> {
  await db
    .insertInto('staffTickets')
    .values({
      secretHash: computeSha256(secret),
      staffId,
      purpose,
      expiresAt: getIsoTimeAfter(TOKEN_TTL_MS[purpose]),
    })
    .execute()
  return secret
}

export function findOneTimeTokenOwner(
  db: Database,
  secret: string,
  purpose: TokenPurpose,
): Promise<Required<Staff> | undefined> {
  return db
    .selectFrom('staffTickets')
    .innerJoin('staff', 'id', 'staffId')
    .select(['id', 'name', 'email', 'role'])
    .where('secretHash', '=', computeSha256(secret))
    .where('purpose', '=', purpose)
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst()
}

/** Returns true if this call consumed the token. */
export async function consumeOneTimeToken(
  db: Database,
  secret: string,
  purpose: TokenPurpose,
): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('staffTickets')
    .where('secretHash', '=', computeSha256(secret))
    .where('purpose', '=', purpose)
    .executeTakeFirst()
  return numDeletedRows > 0
}

export async function revokeOneTimeTokens(
  db: Database,
  staffId: string,
  purpose: TokenPurpose,
): Promise<void> {
  await db.deleteFrom('staffTickets').where('staffId', '=', staffId).where('purpose', '=', purpose).execute()
}
