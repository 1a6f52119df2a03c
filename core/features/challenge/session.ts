import * as z from 'zod'
import { parseInput } from '#core/lib/errors'
import { computeSha256 } from '#core/lib/secrets'
import { SESSION_ID_PATTERN } from '#schemas/features/challenge/options'
import { isTimeZone } from '#schemas/objects/time-zone'

const SESSION_ID_ERROR_MESSAGE = 'Use 20 to 128 letters, digits, _ and -.'
const TIME_ZONE_ERROR_MESSAGE = 'Use a time zone such as Europe/London.'

/** Outputs the player id, a hash of the session id. The session id is a secret and is not passed on. */
export const sessionIdSchema = z
  .string(SESSION_ID_ERROR_MESSAGE)
  .regex(SESSION_ID_PATTERN, SESSION_ID_ERROR_MESSAGE)
  .transform(computeSha256)

export const timeZoneSchema = z
  .string(TIME_ZONE_ERROR_MESSAGE)
  .refine((name) => name.length <= 64 && isTimeZone(name), TIME_ZONE_ERROR_MESSAGE)
  .nullish()
  .transform((name) => name ?? undefined)

const playerIdentitySchema = z.object({ sessionId: sessionIdSchema, timeZone: timeZoneSchema })

export function parsePlayerIdentity(
  sessionId: unknown,
  timeZone?: unknown,
): { playerId: string; timeZone?: string } {
  const parsed = parseInput(playerIdentitySchema, { sessionId, timeZone })
  return { playerId: parsed.sessionId, timeZone: parsed.timeZone }
}
