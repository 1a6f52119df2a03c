import type { IncomingHttpHeaders } from 'node:http'
import { readAuthCookie, serializeAuthCookie } from '#core/auth/cookie'
import { endSession } from '#core/auth/sessions'
import type { Database } from '#core/db/database'
import type { Settings } from '#server/settings'

interface SessionContext {
  db: Database
  settings: Settings
}

/** Returns the Set-Cookie header that clears the cookie. */
export async function signOut(
  { db, settings }: SessionContext,
  headers: IncomingHttpHeaders,
): Promise<string> {
  await endSession(db, readAuthCookie('staff', headers.cookie))
  return serializeAuthCookie('staff', settings.SITE_URL)
}
