import fc from 'fast-check'
import { TOTP } from 'otpauth'
import { expect, test } from 'vitest'
import { consumeRateLimit } from '#core/db/rate-limits'
import { createFirstAdmin, issueSetupLink } from '#core/features/staff/first-admin'
import { DAY, MINUTE } from '#core/lib/time'
import { openDatabase } from '#core/migrations/open-database'
import { insertAccount, listAccounts, setPassword } from './accounts'
import { createAttemptLimit } from './attempt-limit'
import { listUndecryptableAccounts, reencryptAuthenticatorSecrets } from './authenticator-secrets'
import { getBrowserName } from './browser-name'
import { readAuthCookie } from './cookie'
import { issueOneTimeToken } from './one-time-tokens'
import { hashNewPassword } from './passwords'
import { decryptSecret, encryptSecret } from './secret-encryption'
import { endOtherSessions, findStaffBySession, listSessions, startSession } from './sessions'
import { finishSignIn, getTwoFactorChallenge, setPasswordWithToken, signIn } from './sign-in'
import { confirmAuthenticator, consumeTwoFactorCode, startAuthenticatorSetup } from './two-factor'
import { setTwoFactorRequired } from './two-factor-policy'

const CREDENTIALS = { email: 'ada@example.com', password: 'correct horse battery' }

const EMPTY_HEADERS = new Headers()

async function createAuthFixture(url = 'http://localhost') {
  const db = await openDatabase(':memory:')
  const events = []
  const logEvent = (event, fields) => events.push({ event, ...fields })
  const { id } = await insertAccount(db, { ...CREDENTIALS, role: 'editor' })
  return { db, id, events, restrictedTagPattern: { db, url, client: 'client', encryptionKeys: [], logEvent } }
}

const createCookieHeaders = (cookies) =>
  new Headers({ cookie: cookies.map((cookie) => cookie.split(';')[0]).join('; ') })
const findStaffByCookies = (db, cookies, now?) =>
  findStaffBySession(db, readAuthCookie('staff', cookies[0]), now)
const generateTotpCode = (secret, stepOffset = 0) =>
  new TOTP({ secret }).generate({ timestamp: Date.now() + stepOffset * 30_000 })

test('the setup link stays valid after a validation error, and concurrent uses create one admin', async () => {
  const db = await openDatabase(':memory:')
  const [revokedToken, token] = [await issueSetupLink(db), await issueSetupLink(db)]
  await expect(createFirstAdmin(db, revokedToken, CREDENTIALS)).rejects.toMatchObject({ status: 410 })
  await expect(createFirstAdmin(db, token, { ...CREDENTIALS, password: 'short' })).rejects.toMatchObject({
    fields: { password: expect.any(String) },
  })
  await Promise.allSettled(
    ['a', 'b', 'c'].map((name) =>
      createFirstAdmin(db, token, { ...CREDENTIALS, email: `${name}@example.com` }),
    ),
  )
  expect(await listAccounts(db)).toMatchObject([{ role: 'admin' }])
})

test.each([
  ['two idle weeks', [10, 25]],
  ['30 days of use', [10, 20, 29, 31]],
])('a session expires after %s', async (_, days) => {
  const { db, id, restrictedTagPattern: context } = await createAuthFixture()
  const cookies = await startSession(context, id, EMPTY_HEADERS)
  const expiredDays = []
  for (const day of days)
    if (!(await findStaffByCookies(db, cookies, new Date(Date.now() + day * DAY)))) expiredDays.push(day)
  expect(expiredDays).toEqual(days.slice(-1))
})

test('a session replaces the browser’s previous one, is confirmed for 15 minutes, and only its owner can end it', async () => {
  const { db, id, restrictedTagPattern: context } = await createAuthFixture()
  const firstCookies = await startSession(context, id, EMPTY_HEADERS)
  const secondCookies = await startSession(context, id, createCookieHeaders(firstCookies))
  expect(await findStaffByCookies(db, firstCookies)).toBeUndefined()
  const { session } = await findStaffByCookies(db, secondCookies)
  const later = await findStaffByCookies(db, secondCookies, new Date(Date.now() + 16 * MINUTE))
  expect([session.isConfirmed, later.session.isConfirmed]).toEqual([true, false])

  await endOtherSessions(db, await insertAccount(db, { email: 'bo@example.com', role: 'admin' }), session.id)
  expect(await listSessions(db, id)).toHaveLength(1)
  await endOtherSessions(
    db,
    await findStaffByCookies(db, await startSession(context, id, EMPTY_HEADERS)),
    session.id,
  )
  expect(await findStaffByCookies(db, secondCookies)).toBeUndefined()
})

test('failed attempts from one client do not lock out the account owner', async () => {
  const { db, id, restrictedTagPattern: context, events } = await createAuthFixture()
  await setPassword(db, id, CREDENTIALS)
  const attemptWrongPassword = () =>
    signIn({ ...context, client: 'guesser' }, { ...CREDENTIALS, password: 'guess' }, EMPTY_HEADERS)
  await Promise.allSettled(Array.from({ length: 60 }, attemptWrongPassword))
  expect(
    await findStaffByCookies(db, (await signIn(context, CREDENTIALS, EMPTY_HEADERS)).cookies),
  ).toMatchObject({ email: CREDENTIALS.email })
  expect(new Set(events.map((event) => Object.values(event).join(' ')))).toEqual(
    new Set(
      ['wrong_credentials', 'too_many_attempts', 'accepted'].map((outcome) => `password ${id} ${outcome}`),
    ),
  )
})

test('the account attempt limit blocks only untrusted devices, and a password change revokes device trust', async () => {
  const { db, id, restrictedTagPattern: context } = await createAuthFixture()
  await setPassword(db, id, CREDENTIALS)
  const other = await insertAccount(db, { email: 'bo@example.com', role: 'writer' })
  const [ownCookies, otherCookies] = [
    await startSession(context, id, EMPTY_HEADERS),
    await startSession(context, other.id, EMPTY_HEADERS),
  ]
  for (let index = 0; index < 50; index += 1)
    await consumeRateLimit(db, createAttemptLimit(`sign-in ${CREDENTIALS.email}`, 50))
  for (const headers of [EMPTY_HEADERS, createCookieHeaders(otherCookies)])
    await expect(signIn(context, CREDENTIALS, headers)).rejects.toMatchObject({ status: 429 })
  const { cookies } = await signIn(context, CREDENTIALS, createCookieHeaders(ownCookies))
  await setPassword(db, id, CREDENTIALS)
  await expect(signIn(context, CREDENTIALS, createCookieHeaders(cookies))).rejects.toMatchObject({
    status: 429,
  })
})

test('on HTTPS the cookie has the __Host- prefix, and its secret is invalid in an unprefixed cookie', async () => {
  const { db, id, restrictedTagPattern: context } = await createAuthFixture('https://example.com')
  const cookies = await startSession(context, id, EMPTY_HEADERS)
  for (const cookie of cookies)
    expect(cookie).toMatch(/^__Host-.*; Path=\/;.*HttpOnly; SameSite=Lax; Secure$/)
  expect(await findStaffByCookies(db, [`cybersafe_staff=planted; ${cookies[0]}`])).toMatchObject({ id })
  expect(await findStaffByCookies(db, [cookies[0].replace('__Host-', '')])).toBeUndefined()
})

test.each(['password1234', 'qwertyuiop12', 'aaaaaaaaaaaaaaaa', 'CyberSafe2024!', 'ada@example.com'])(
  'rejects %s as a weak password',
  (password) =>
    expect(hashNewPassword({ password }, CREDENTIALS)).rejects.toMatchObject({ code: 'weak_password' }),
)

test('concurrent uses of a password token set one password', async () => {
  const { db, id, restrictedTagPattern: context } = await createAuthFixture()
  const token = await issueOneTimeToken(db, id, 'password')
  const results = await Promise.allSettled(
    [1, 2].map(() => setPasswordWithToken(context, token, CREDENTIALS, EMPTY_HEADERS)),
  )
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
})

test('if two-factor authentication is required, no session is valid before it is set up', async () => {
  const { db, id, restrictedTagPattern: context } = await createAuthFixture()
  await setTwoFactorRequired(db, true)
  const token = await issueOneTimeToken(db, id, 'password')
  const { cookies: earlierCookies, isTwoFactorSetupRequired } = await setPasswordWithToken(
    context,
    token,
    CREDENTIALS,
    EMPTY_HEADERS,
  )
  expect(isTwoFactorSetupRequired).toBe(true)
  expect(await findStaffByCookies(db, earlierCookies)).toBeUndefined()

  const [supersededChallenge, { ticket, setUp }] = [
    await signIn(context, CREDENTIALS, EMPTY_HEADERS),
    await signIn(context, CREDENTIALS, EMPTY_HEADERS),
  ]
  expect((await getTwoFactorChallenge(context, supersededChallenge.ticket)).setUp).toBeUndefined()
  const { cookies, recoveryCodes } = await finishSignIn(
    context,
    ticket,
    generateTotpCode(setUp.secret),
    EMPTY_HEADERS,
  )
  expect([
    (await findStaffByCookies(db, cookies)).id,
    await findStaffByCookies(db, earlierCookies),
    recoveryCodes.length,
  ]).toEqual([id, undefined, 10])
  expect(await signIn(context, CREDENTIALS, EMPTY_HEADERS)).toEqual({ ticket: expect.any(String) })
  await expect(confirmAuthenticator(context, id, recoveryCodes[0])).rejects.toMatchObject({
    code: 'already_on',
  })
})

test('a plaintext secret is encrypted once a key is set, is re-encrypted on key rotation, and recovery codes work without the key', async () => {
  const { db, id, restrictedTagPattern: context } = await createAuthFixture()
  const secret = await startAuthenticatorSetup(context, id)
  const [recoveryCode] = await confirmAuthenticator(context, id, generateTotpCode(secret))
  const encryptedCounts = []
  for (const keys of [['old'], ['old'], ['new', 'old'], ['wrong']])
    encryptedCounts.push(await reencryptAuthenticatorSecrets(db, keys))
  expect(encryptedCounts).toEqual([1, 0, 1, 0])
  expect(JSON.stringify(await db.selectFrom('authenticators').selectAll().execute())).not.toContain(secret)

  expect(await listUndecryptableAccounts(db, ['old'])).toEqual([CREDENTIALS.email])
  await expect(consumeTwoFactorCode(context, id, generateTotpCode(secret, 1))).rejects.toMatchObject({
    code: 'no_key',
  })
  await consumeTwoFactorCode(context, id, recoveryCode)
  await consumeTwoFactorCode({ ...context, encryptionKeys: ['new'] }, id, generateTotpCode(secret, 1))
})

test('an encrypted secret decrypts only with its key and owner id', () => {
  const textArbitrary = fc.string({ minLength: 1, unit: 'grapheme' })
  const roundTripProperty = fc.property(textArbitrary, textArbitrary, textArbitrary, (key, owner, text) => {
    const storedValue = encryptSecret([key], owner, text)
    const results = [
      decryptSecret([`${key}x`, key], owner, storedValue),
      decryptSecret([`${key}x`], owner, storedValue),
      decryptSecret([key], `${owner}x`, storedValue),
    ]
    expect(results).toEqual([text, undefined, undefined])
  })
  fc.assert(roundTripProperty, { seed: 8 })
})

test.each([
  [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1',
    'Safari on iPhone',
  ],
  [
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0',
    'Edge on Windows',
  ],
  ['Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36', 'Chrome on Android'],
  ['curl/8', ''],
])('names the user agent %s as "%s"', (userAgent, name) => expect(getBrowserName(userAgent)).toBe(name))
