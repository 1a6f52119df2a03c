import type { IncomingHttpHeaders } from 'node:http'
import { findStaffByApiToken } from '#core/auth/api-tokens'
import { readAuthCookie } from '#core/auth/cookie'
import { findStaffBySession, type AuthenticatedStaff } from '#core/auth/sessions'
import type { Database } from '#core/db/database'
import { AppError } from '#core/lib/errors'

export function findBearerToken({ authorization }: IncomingHttpHeaders): string | undefined {
  return authorization?.match(/^Bearer\s+(\S+)$/i)?.[1]
}

/** A request with a bearer token is authenticated by the token alone, which is why it needs no Origin. */
export async function identifyStaff(
  db: Database,
  headers: IncomingHttpHeaders,
): Promise<AuthenticatedStaff | undefined> {
  const token = findBearerToken(headers)
  if (token) return findStaffByApiToken(db, token)
  const secret = readAuthCookie('staff', headers.cookie)
  return secret ? findStaffBySession(db, secret) : undefined
}

export async function requireStaff(db: Database, headers: IncomingHttpHeaders): Promise<AuthenticatedStaff> {
  const staff = await identifyStaff(db, headers)
  if (!staff) throw new AppError(401, 'signed_out', 'Sign in, or send an API token.')
  return staff
}
