import * as z from 'zod'
import type { Database } from '#core/db/database'
import type { RateLimit } from '#core/db/rate-limits'
import { emailAddressSchema } from '#core/lib/email-address'
import { AppError, isAppError, parseInput } from '#core/lib/errors'
import { replacePasswordHash } from './accounts'
import { createAttemptLimit, withAttemptLimits } from './attempt-limit'
import type { AuthContext } from './auth-context'
import { readAuthCookie } from './cookie'
import { consumeOneTimeToken, findOneTimeTokenOwner, issueOneTimeToken } from './one-time-tokens'
import { enteredPasswordSchema, hashNewPassword, verifyPassword } from './passwords'
import { endOtherSessions, markSessionConfirmed, startSession, type AuthenticatedStaff } from './sessions'
import {
  confirmAuthenticator,
  consumeTwoFactorCode,
  findPendingTotpSecret,
  hasTwoFactor,
  startAuthenticatorSetup,
} from './two-factor'
import { needsTwoFactorSetup } from './two-factor-policy'

/** The Set-Cookie values of a new session. */
export interface SignInResult {
  cookies: string[]
  /** Set if two-factor authentication was set up during this sign-in. */
  recoveryCodes?: string[]
}

/** A two-factor code is required. `setUp` has the secret if the user must first set up an authenticator app. */
export interface TwoFactorChallenge {
  ticket: string
  setUp?: { email: string; secret: string }
}

const credentialsSchema = z.object({ email: emailAddressSchema, password: enteredPasswordSchema })

/**
 * Returns the device token if this browser has signed in to `staffId` before. It has its own attempt limit, which other
 * clients cannot exhaust.
 */
async function findTrustedDevice(
  db: Database,
  headers: Headers,
  staffId?: string,
): Promise<string | undefined> {
  const deviceToken = readAuthCookie('device', headers.get('cookie')) ?? ''
  const owner = await findOneTimeTokenOwner(db, deviceToken, 'device')
  return owner && owner.id === staffId ? deviceToken : undefined
}

/** A single client reaches its own attempt limit long before the account's. */
function getUntrustedDeviceLimits(email: string, clientIp: string): RateLimit[] {
  return [
    createAttemptLimit(`sign-in ${email} from ${clientIp}`),
    createAttemptLimit(`sign-in from ${clientIp}`, 50),
    createAttemptLimit(`sign-in ${email}`, 50),
  ]
}

async function withAuthLogging<Result>(
  { logEvent }: AuthContext,
  event: string,
  staffId: string | undefined,
  authenticate: () => Promise<Result>,
): Promise<Result> {
  try {
    const result = await authenticate()
    logEvent(event, { staffId, outcome: 'accepted' })
    return result
  } catch (error) {
    if (isAppError(error)) logEvent(event, { staffId, outcome: error.code })
    throw error
  }
}

async function startSessionOrChallenge(
  context: AuthContext,
  staffId: string,
  headers: Headers,
): Promise<SignInResult | TwoFactorChallenge> {
  const { db } = context
  if (await needsTwoFactorSetup(db, staffId)) await startAuthenticatorSetup(context, staffId)
  else if (!(await hasTwoFactor(db, staffId)))
    return { cookies: await startSession(context, staffId, headers) }
  return getTwoFactorChallenge(context, await issueOneTimeToken(db, staffId, 'second-step'))
}

export async function getTwoFactorChallenge(
  context: AuthContext,
  token: string,
): Promise<TwoFactorChallenge> {
  const owner = await findOneTimeTokenOwner(context.db, token, 'second-step')
  const secret = owner && (await findPendingTotpSecret(context, owner.id))
  return { ticket: token, setUp: secret ? { email: owner.email, secret } : undefined }
}

export async function signIn(
  context: AuthContext,
  input: unknown,
  headers: Headers,
): Promise<SignInResult | TwoFactorChallenge> {
  const { db, client: clientIp } = context
  const { email, password } = parseInput(credentialsSchema, input)
  const account = await db.selectFrom('staff').selectAll().where('email', '=', email).executeTakeFirst()
  const deviceToken = await findTrustedDevice(db, headers, account?.id)
  const limits = deviceToken
    ? [createAttemptLimit(`sign-in on ${deviceToken}`)]
    : getUntrustedDeviceLimits(email, clientIp)
  const staffId = await withAuthLogging(context, 'password', account?.id, async () => {
    const isValid = await withAttemptLimits(db, limits, () => verifyPassword(password, account?.passwordHash))
    if (isValid && account) return account.id
    throw new AppError(401, 'wrong_credentials', 'That e-mail address and password do not match.')
  })
  return startSessionOrChallenge(context, staffId, headers)
}

export async function finishSignIn(
  context: AuthContext,
  token: string,
  code: string,
  headers: Headers,
): Promise<SignInResult> {
  const { db } = context
  const owner = await findOneTimeTokenOwner(db, token, 'second-step')
  if (!owner) throw new AppError(410, 'ticket_spent', 'That took too long. Sign in again.')
  const recoveryCodes = await withAuthLogging(context, 'code', owner.id, async () => {
    if (await hasTwoFactor(db, owner.id))
      return void (await consumeTwoFactorCode(
        context,
        owner.id,
        code,
        await findTrustedDevice(db, headers, owner.id),
      ))
    return confirmAuthenticator(context, owner.id, code)
  })
  if (recoveryCodes) await endOtherSessions(db, owner)
  await consumeOneTimeToken(db, token, 'second-step')
  return { cookies: await startSession(context, owner.id, headers), recoveryCodes }
}

/**
 * Sets the password with an invitation or reset `token`. If two-factor setup is required, the session is not valid, and
 * the browser only becomes a trusted device.
 */
export async function setPasswordWithToken(
  context: AuthContext,
  token: string,
  input: unknown,
  headers: Headers,
): Promise<SignInResult & { isTwoFactorSetupRequired: boolean }> {
  const { db } = context
  const expiredError = new AppError(410, 'ticket_spent', 'This link has been used or has expired.')
  const owner = await findOneTimeTokenOwner(db, token, 'password')
  if (!owner) throw expiredError
  const passwordHash = await hashNewPassword(input, owner)
  await withAuthLogging(context, 'password-link', owner.id, async () => {
    if (!(await consumeOneTimeToken(db, token, 'password'))) throw expiredError
    await replacePasswordHash(db, owner.id, passwordHash)
  })
  const cookies = await startSession(context, owner.id, headers)
  return { cookies, isTwoFactorSetupRequired: await needsTwoFactorSetup(db, owner.id) }
}

export const currentPasswordSchema = z.object({ currentPassword: enteredPasswordSchema })

/** Requires the current password again, so that an unattended session is not enough to take over an account. */
export async function confirmPassword(
  db: Database,
  { id, session }: AuthenticatedStaff,
  { currentPassword }: z.output<typeof currentPasswordSchema>,
): Promise<void> {
  const account = await db.selectFrom('staff').select('passwordHash').where('id', '=', id).executeTakeFirst()
  const isValid = await withAttemptLimits(db, [createAttemptLimit(`confirming ${session?.id}`)], () =>
    verifyPassword(currentPassword, account?.passwordHash),
  )
  // Not 401, which would redirect the Studio to the login page.
  if (!isValid || !session) throw new AppError(403, 'wrong_password', 'That is not your password.')
  await markSessionConfirmed(db, session.id)
}
