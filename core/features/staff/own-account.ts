import {
  endOtherSessions,
  listSessions,
  type AccountOverview,
  type AuthenticatedStaff,
} from '#core/auth/sessions'
import {
  confirmAuthenticator,
  consumeTwoFactorCode,
  hasTwoFactor,
  removeAuthenticator,
} from '#core/auth/two-factor'
import { isTwoFactorRequired } from '#core/auth/two-factor-policy'
import type { Database } from '#core/db/database'
import type { SiteContext } from '#core/site-context'

export async function getAccountOverview(
  db: Database,
  { id, session }: AuthenticatedStaff,
): Promise<AccountOverview> {
  const sessions = await listSessions(db, id)
  return {
    hasTwoFactor: await hasTwoFactor(db, id),
    isTwoFactorRequired: await isTwoFactorRequired(db),
    isConfirmed: Boolean(session?.isConfirmed),
    otherSessions: sessions.filter((otherSession) => otherSession.id !== session?.id),
  }
}

/** Ends the other sessions, which did not pass this second factor. Returns the recovery codes. */
export async function enableTwoFactor(
  site: SiteContext,
  staff: AuthenticatedStaff,
  code: string,
): Promise<string[]> {
  const recoveryCodes = await confirmAuthenticator(site, staff.id, code)
  await endOtherSessions(site.db, staff)
  return recoveryCodes
}

/** Requires a valid `code`, so that a session and a password alone cannot remove the second factor. */
export async function disableTwoFactor(site: SiteContext, staffId: string, code: string): Promise<void> {
  await consumeTwoFactorCode(site, staffId, code)
  await removeAuthenticator(site.db, staffId)
}
