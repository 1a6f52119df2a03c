import * as z from 'zod'
import { clearPassword, insertAccount, listAccounts, type Staff } from '#core/auth/accounts'
import { issueOneTimeToken } from '#core/auth/one-time-tokens'
import { hasTwoFactor, removeAuthenticator } from '#core/auth/two-factor'
import { setTwoFactorRequired } from '#core/auth/two-factor-policy'
import type { Database } from '#core/db/database'
import { AppError } from '#core/lib/errors'
import type { SiteContext } from '#core/site-context'

/** A one-time link for setting a password. */
export interface PasswordLink {
  email: string
  link: string
}

async function createPasswordLink(
  { db, url }: SiteContext,
  { id, email = '' }: Staff,
): Promise<PasswordLink> {
  return { email, link: `${url}/welcome?token=${await issueOneTimeToken(db, id, 'password')}` }
}

export async function inviteStaff(site: SiteContext, input: unknown): Promise<PasswordLink> {
  return createPasswordLink(site, await insertAccount(site.db, input))
}

/** Clears the password and authenticator, for a user who lost either or whose account may be compromised. */
export async function resetAccount(site: SiteContext, account: Staff): Promise<PasswordLink> {
  await clearPassword(site.db, account.id)
  await removeAuthenticator(site.db, account.id)
  return createPasswordLink(site, account)
}

/** Returns the account `id` for `admin` to change. Throws if it is missing, is their own, or is the last admin. */
export async function getManageableAccount(db: Database, admin: Staff, id: string): Promise<Staff> {
  const accounts = await listAccounts(db)
  const account = accounts.find((candidate) => candidate.id === id)
  if (!account) throw new AppError(404, 'no_account', 'That account no longer exists.')
  if (id === admin.id) throw new AppError(409, 'own_account', 'Ask another admin to change your own account.')
  if (account.role === 'admin' && !accounts.some((other) => other !== account && other.role === 'admin')) {
    throw new AppError(409, 'last_admin', 'The site needs at least one admin.')
  }
  return account
}

export const twoFactorRuleSchema = z.object({ required: z.boolean('Use true or false.') })

/** Throws unless `admin` has two-factor authentication, so that the rule cannot invalidate their own session. */
export async function setTwoFactorRule(
  db: Database,
  admin: Staff,
  { required }: z.output<typeof twoFactorRuleSchema>,
): Promise<void> {
  if (!(await hasTwoFactor(db, admin.id)))
    throw new AppError(409, 'no_two_factor', 'Turn on two-factor sign-in for your own account first.')
  await setTwoFactorRequired(db, required)
}
