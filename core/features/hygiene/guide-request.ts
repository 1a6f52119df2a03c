import * as z from 'zod'
import type { Database } from '#core/db/database'
import { consumeRateLimit, consumeRateLimits, getNextAllowedTime } from '#core/db/rate-limits'
import { getMailRoute, queueMail, replaceDelayedMail } from '#core/email/outbox'
import {
  acceptFormSubmission,
  deliverableEmailSchema,
  getCanonicalMailbox,
  getRecipientLimits,
  type AcceptedResponse,
} from '#core/email/public-form'
import type { MailRoute } from '#core/email/tables'
import { parseInput } from '#core/lib/errors'
import { computeSha256 } from '#core/lib/secrets'
import { MINUTE } from '#core/lib/time'
import type { SiteContext } from '#core/site-context'
import { listHygieneItems } from './assessment'
import type { GuideRequest } from './guide'

/**
 * Anyone can have this email sent to a third party, and mail clients linkify plain text. So this returns undefined
 * unless `input` is at most four words of letters: no digits, and no period except after a title or an initial.
 */
export function sanitizeRecipientName(input: string): string | undefined {
  const words = input.normalize().trim().split(/\s+/)
  const name = words.join(' ')
  const isWord = (word: string): boolean => /^(\p{L}[\p{L}\p{M}'’-]*|\p{L}{1,4}\.),?$/u.test(word)
  return name.length <= 50 && words.length <= 4 && words.every(isWord) ? name : undefined
}

const INVALID_SCORE_MESSAGE = 'Use a number from 0 to 100.'

function createGuideRequestSchema(ids: string[]): z.ZodType<GuideRequest & { email: string }> {
  const idSchema = z.string().refine((value) => ids.includes(value), `Use one of ${ids.join(', ')}.`)
  const toOptional = <Value>(value: Value | null | undefined): Value | undefined => value ?? undefined
  return z
    .object({
      email: deliverableEmailSchema,
      name: z
        .string('Use text.')
        .max(200, 'Use at most 200 characters.')
        .transform(sanitizeRecipientName)
        .nullish()
        .transform(toOptional),
      score: z
        .number(INVALID_SCORE_MESSAGE)
        .min(0, INVALID_SCORE_MESSAGE)
        .max(100, INVALID_SCORE_MESSAGE)
        .transform(Math.round)
        .optional(),
      checked: z.array(idSchema, 'Use a list of item ids.').max(1_000).nullish().transform(toOptional),
    })
    .refine(({ score, checked }) => score !== undefined || checked, {
      path: ['score'],
      error: INVALID_SCORE_MESSAGE,
    })
}

/** Returns the delay in ms. Each mailbox has at most one delayed guide, which is the latest requested. */
async function queueGuide(
  db: Database,
  route: MailRoute,
  email: string,
  details: GuideRequest,
): Promise<number> {
  const replacementKey = computeSha256(`guide by ${route} to ${getCanonicalMailbox(email)}`)
  // The write locks a row, which serializes concurrent requests for one mailbox on PostgreSQL.
  await consumeRateLimit(db, { key: replacementKey, maxCount: Infinity, windowMs: MINUTE })
  const now = new Date()
  const replacedDueAt = await replaceDelayedMail(db, replacementKey, email, details)
  if (replacedDueAt) return Date.parse(replacedDueAt) - now.getTime()

  const limits = getRecipientLimits('guide', email)
  const dueAt = await getNextAllowedTime(db, limits, now)
  await consumeRateLimits(db, limits, dueAt)
  const delay = dueAt > now ? { until: dueAt.toISOString(), replacementKey } : undefined
  await queueMail(db, { kind: 'guide', to: [email], route, details, delay })
  return dueAt.getTime() - now.getTime()
}

/** Does not subscribe the email address, which is stored only until the message is sent. */
export async function requestGuide(site: SiteContext, input: unknown): Promise<AcceptedResponse> {
  const ids = listHygieneItems(site.content).map(({ id }) => id)
  const { email, ...details } = parseInput(createGuideRequestSchema(ids), input)
  let delayMs = 0
  const response = await acceptFormSubmission(site, 'guide', input, async (db) => {
    delayMs = await queueGuide(db, getMailRoute(site), email, details)
  })
  return delayMs > 0 ? { ...response, delayMinutes: Math.ceil(delayMs / MINUTE) } : response
}
