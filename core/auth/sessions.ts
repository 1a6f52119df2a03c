import type { SelectQueryBuilder } from 'kysely'
import type { Database } from '#core/db/database'
import type { Tables } from '#core/db/tables'
import { computeSha256, generateSecret } from '#core/lib/secrets'
import { DAY, getIsoTimeAfter, HOUR, MINUTE } from '#core/lib/time'
import type { Staff } from './accounts'
import type { AuthContext } from './auth-context'
import { getBrowserName } from './browser-name'
import { COOKIE_TTL_MS, getCookieCredential, readAuthCookie, serializeAuthCookie } from './cookie'
import { consumeOneTimeToken, issueOneTimeToken } from './one-time-tokens'
import { needsTwoFactorSetup } from './two-factor-policy'

/** A session expires this long after its last use. */
const SESSION_IDLE_TIMEOUT_MS = 14 * DAY
/** How long after entering their password a user may change accounts and sessions. */
const PASSWORD_CONFIRMATION_TTL_MS = 15 * MINUTE

export interface AuthenticatedStaff extends Staff {
  /** Absent for an API token. */
  session?: { id: string; isConfirmed: boolean }
}

export interface Session {
  id: string
  browser: string
  startedAt: string
  /** Accurate to within an hour. */
  lastUsedAt: string
}

/** What the account page shows. */
export interface AccountOverview {
  hasTwoFactor: boolean
  isTwoFactorRequired: boolean
  isConfirmed: boolean
  otherSessions: Session[]
}

/** Replaces the browser's previous session. Returns the Set-Cookie values. */
export async function startSession(
  { db, url }: AuthContext,
  staffId: string,
  headers: Headers,
): Promise<string[]> {
  const cookieHeader = headers.get('cookie')
  await endSession(db, readAuthCookie('staff', cookieHeader))
  await consumeOneTimeToken(db, readAuthCookie('device', cookieHeader) ?? '', 'device')

  const [sessionSecret, deviceSecret, now] = [generateSecret(), generateSecret(), new Date().toISOString()]
  await db
    .insertInto('staffSessions')
    .values({
      secretHash: computeSha256(getCookieCredential(url, sessionSecret)),
      staffId,
      browser: getBrowserName(headers.get('user-agent') ?? ''),
      startedAt: now,
      confirmedAt: now,
      expiresAt: getIsoTimeAfter(SESSION_IDLE_TIMEOUT_MS),
    })
    .execute()
  await issueOneTimeToken(db, staffId, 'device', getCookieCredential(url, deviceSecret))
  return [serializeAuthCookie('staff', url, sessionSecret), serializeAuthCookie('device', url, deviceSecret)]
}

function selectActiveSessions(db: Database, now: Date): SelectQueryBuilder<Tables, 'staffSessions', object> {
  return db
    .selectFrom('staffSessions')
    .where('expiresAt', '>', now.toISOString())
    .where('startedAt', '>', getIsoTimeAfter(-COOKIE_TTL_MS.staff, now))
}

export async function findStaffBySession(
  db: Database,
  credential: string,
  now: Date = new Date(),
): Promise<AuthenticatedStaff | undefined> {
  const secretHash = computeSha256(credential)
  const row = await selectActiveSessions(db, now)
    .innerJoin('staff', 'staff.id', 'staffId')
    .select(['id', 'name', 'email', 'role', 'expiresAt', 'confirmedAt'])
    .where('secretHash', '=', secretHash)
    .executeTakeFirst()
  if (!row || (await needsTwoFactorSetup(db, row.id))) return undefined
  const { expiresAt, confirmedAt, ...staff } = row
  // Renewed at most hourly, to avoid a write on every request.
  if (expiresAt < getIsoTimeAfter(SESSION_IDLE_TIMEOUT_MS - HOUR, now)) {
    await db
      .updateTable('staffSessions')
      .set({ expiresAt: getIsoTimeAfter(SESSION_IDLE_TIMEOUT_MS, now) })
      .where('secretHash', '=', secretHash)
      .execute()
  }
  return {
    ...staff,
    session: {
      id: secretHash,
      isConfirmed: confirmedAt > getIsoTimeAfter(-PASSWORD_CONFIRMATION_TTL_MS, now),
    },
  }
}

export async function markSessionConfirmed(db: Database, sessionId: string): Promise<void> {
  await db
    .updateTable('staffSessions')
    .set({ confirmedAt: new Date().toISOString() })
    .where('secretHash', '=', sessionId)
    .execute()
}

export async function listSessions(db: Database, staffId: string): Promise<Session[]> {
  const rows = await selectActiveSessions(db, new Date())
    .select(['secretHash as id', 'browser', 'startedAt', 'expiresAt'])
    .where('staffId', '=', staffId)
    .orderBy('expiresAt', 'desc')
    .execute()
  return rows.map(({ expiresAt, ...session }) => ({
    ...session,
    lastUsedAt: getIsoTimeAfter(-SESSION_IDLE_TIMEOUT_MS, new Date(expiresAt)),
  }))
}

export async function endSession(db: Database, credential = ''): Promise<void> {
  await db.deleteFrom('staffSessions').where('secretHash', '=', computeSha256(credential)).execute()
}

/** Ends the user's other sessions, or only the one with `sessionId`. */
export async function endOtherSessions(
  db: Database,
  { id, session }: AuthenticatedStaff,
  sessionId?: string,
): Promise<void> {
  const deleteQuery = db
    .deleteFrom('staffSessions')
    .where('staffId', '=', id)
    .where('secretHash', '!=', session?.id ?? '')
  await (sessionId === undefined ? deleteQuery : deleteQuery.where('secretHash', '=', sessionId)).execute()
}

export async function purgeSessions(db: Database): Promise<void> {
  await db.deleteFrom('staffTickets').where('expiresAt', '<', new Date().toISOString()).execute()
  await db.deleteFrom('staffSessions').where('expiresAt', '<', new Date().toISOString()).execute()
}
