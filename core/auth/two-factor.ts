import { randomBytes } from 'node:crypto'
import { Secret, TOTP } from 'otpauth'
import type { Database } from '#core/db/database'
import type { Tables } from '#core/db/tables'
import { AppError } from '#core/lib/errors'
import { computeSha256 } from '#core/lib/secrets'
import { createAttemptLimit, withAttemptLimits } from './attempt-limit'
import type { AuthContext } from './auth-context'
import { revokeOneTimeTokens } from './one-time-tokens'
import { decryptSecret, encryptSecret } from './secret-encryption'

const RECOVERY_CODE_COUNT = 10
/** Enough entropy that a fast hash of a recovery code cannot be brute-forced. */
const RECOVERY_CODE_BYTES = 15

export async function hasTwoFactor(db: Database, staffId: string): Promise<boolean> {
  return Boolean((await findAuthenticator(db, staffId))?.lastStep)
}

export async function removeAuthenticator(db: Database, staffId: string): Promise<void> {
  await db.deleteFrom('authenticators').where('staffId', '=', staffId).execute()
  await db.deleteFrom('recoveryCodes').where('staffId', '=', staffId).execute()
}

async function assertTwoFactorDisabled(db: Database, staffId: string): Promise<void> {
  if (await hasTwoFactor(db, staffId))
    throw new AppError(409, 'already_on', 'Two-factor sign-in is already on.')
}

/** Returns the TOTP secret. Sign-in requires no code until `confirmAuthenticator` has accepted one. */
export async function startAuthenticatorSetup(
  { db, encryptionKeys }: AuthContext,
  staffId: string,
): Promise<string> {
  const { base32 } = new Secret()
  const row = { staffId, secret: encryptSecret(encryptionKeys, staffId, base32), lastStep: 0 }
  await db.transaction().execute(async (transaction) => {
    await assertTwoFactorDisabled(transaction, staffId)
    await removeAuthenticator(transaction, staffId)
    // A sign-in that started earlier must not be shown this secret.
    await revokeOneTimeTokens(transaction, staffId, 'second-step')
    await transaction.insertInto('authenticators').values(row).execute()
  })
  return base32
}

function findAuthenticator(db: Database, staffId: string): Promise<Tables['authenticators'] | undefined> {
  return db.selectFrom('authenticators').selectAll().where('staffId', '=', staffId).executeTakeFirst()
}

/** Returns the secret of an unconfirmed setup. A confirmed secret is never returned. */
export async function findPendingTotpSecret(
  { db, encryptionKeys }: AuthContext,
  staffId: string,
): Promise<string | undefined> {
  const row = await findAuthenticator(db, staffId)
  return row?.lastStep === 0 ? decryptSecret(encryptionKeys, staffId, row.secret) : undefined
}

function createCodeError(code: string, message: string): AppError {
  return new AppError(400, code, message, { code: message })
}

/** Accepts each code once, so that an observed code cannot be replayed. */
async function consumeTotpCode(
  { db, encryptionKeys }: AuthContext,
  staffId: string,
  token: string,
): Promise<boolean> {
  const row = await findAuthenticator(db, staffId)
  if (!row || !/^\d{6}$/.test(token)) return false
  const secret = decryptSecret(encryptionKeys, staffId, row.secret)
  if (!secret)
    throw createCodeError(
      'no_key',
      'The site’s encryption key has changed, so it cannot check your app. Use a recovery code, and tell an admin.',
    )
  const [totp, timestamp] = [new TOTP({ secret }), Date.now()]
  const drift = totp.validate({ token, timestamp, window: 1 })
  if (drift === null) return false
  const lastStep = totp.counter({ timestamp }) + drift
  const { numUpdatedRows } = await db
    .updateTable('authenticators')
    .set({ lastStep })
    .where('staffId', '=', staffId)
    .where('lastStep', '<', lastStep)
    .executeTakeFirst()
  return numUpdatedRows > 0
}

async function consumeRecoveryCode(db: Database, staffId: string, code: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('recoveryCodes')
    .where('codeHash', '=', computeSha256(staffId + code))
    .executeTakeFirst()
  return numDeletedRows > 0
}

/**
 * Consumes a TOTP or recovery code, ignoring whitespace and hyphens, or throws. A trusted `deviceToken` has its own
 * attempt limit.
 */
export async function consumeTwoFactorCode(
  context: AuthContext,
  staffId: string,
  input: string,
  deviceToken?: string,
): Promise<void> {
  const code = input.replace(/[\s-]/g, '').toLowerCase()
  const verifyCode = async (): Promise<boolean> =>
    (await consumeTotpCode(context, staffId, code)) || consumeRecoveryCode(context.db, staffId, code)
  if (
    await withAttemptLimits(
      context.db,
      [createAttemptLimit(`second step ${deviceToken ?? staffId}`)],
      verifyCode,
    )
  )
    return
  throw createCodeError(
    'wrong_code',
    'That code is wrong, or has been used. Wait for the next one and try again.',
  )
}

/** Enables two-factor authentication and returns the recovery codes, which cannot be shown again. */
export async function confirmAuthenticator(
  context: AuthContext,
  staffId: string,
  input: string,
): Promise<string[]> {
  const { db } = context
  await assertTwoFactorDisabled(db, staffId)
  await consumeTwoFactorCode(context, staffId, input)
  const codes = Array.from({ length: RECOVERY_CODE_COUNT }, () =>
    randomBytes(RECOVERY_CODE_BYTES).toString('hex'),
  )
  // Devices that were trusted by password alone must not retain their own attempt limit for codes.
  await revokeOneTimeTokens(db, staffId, 'device')
  await db.deleteFrom('recoveryCodes').where('staffId', '=', staffId).execute()
  await db
    .insertInto('recoveryCodes')
    .values(codes.map((code) => ({ staffId, codeHash: computeSha256(staffId + code) })))
    .execute()
  return codes.map((code) => code.replace(/.{5}(?!$)/g, '$&-'))
}
