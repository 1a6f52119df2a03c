import * as z from 'zod'
import type { Database } from '#core/db/database'
import { consumeRateLimit, consumeRateLimits, type RateLimit } from '#core/db/rate-limits'
import { validEmailAddressSchema } from '#core/lib/email-address'
import { AppError } from '#core/lib/errors'
import { DAY, HOUR, MINUTE } from '#core/lib/time'
import type { SiteContext } from '#core/site-context'
import { HONEYPOT_FIELD_NAME } from '#schemas/honeypot'

/** Requires a top-level domain, since an address such as name@gmail is a typo. */
export const deliverableEmailSchema = validEmailAddressSchema.refine(
  (email) => /@.+\.[a-z][a-z\d-]+$/.test(email),
  'Enter the whole address, such as name@example.com.',
)

/** Does not reveal whether an email address is subscribed. */
export interface AcceptedResponse {
  accepted: true
  mail: SiteContext['mailMode']
  /** Set if a rate limit delays the guide. */
  delayMinutes?: number
}

const filledHoneypotSchema = z.object({ [HONEYPOT_FIELD_NAME]: z.string().trim().min(1) })

/** Per form and IP address. High enough for a whole office behind one IP address. */
const MAX_REQUESTS_PER_HOUR = 300

/**
 * Rate-limits the client and runs `saveSubmission` in one transaction. Does neither if the honeypot field is filled in.
 */
export async function acceptFormSubmission(
  site: SiteContext,
  formName: string,
  input: unknown,
  saveSubmission: (db: Database) => Promise<void>,
): Promise<AcceptedResponse> {
  if (!filledHoneypotSchema.safeParse(input).success) {
    await site.db.transaction().execute(async (db) => {
      if (
        !(await consumeRateLimit(db, {
          key: `${formName} from ${site.client}`,
          maxCount: MAX_REQUESTS_PER_HOUR,
          windowMs: HOUR,
        }))
      )
        throw new AppError(429, 'too_many', 'Too many requests came from your network. Try again in an hour.')
      await saveSubmission(db)
    })
  }
  return { accepted: true, mail: site.mailMode }
}

/** Maps aliases of one mailbox to the same string: strips a +tag, and dots at Gmail. */
export function getCanonicalMailbox(email: string): string {
  const [localPart = '', domain = ''] = email.split('@')
  const untaggedLocalPart = localPart.replace(/\+.*/, '')
  return /^(gmail|googlemail)\.com$/.test(domain)
    ? `${untaggedLocalPart.replaceAll('.', '')}@gmail.com`
    : `${untaggedLocalPart}@${domain}`
}

/** Returns the rate limits for mail to an unverified `email`. A new `keySuffix` bypasses the 15-minute limit. */
export function getRecipientLimits(kind: string, email: string, keySuffix = ''): RateLimit[] {
  return [
    { key: `${kind} to ${email} ${keySuffix}`, maxCount: 1, windowMs: 15 * MINUTE },
    { key: `${kind} to mailbox ${getCanonicalMailbox(email)}`, maxCount: 4, windowMs: DAY },
  ]
}

export function consumeRecipientLimits(
  db: Database,
  kind: string,
  email: string,
  keySuffix = '',
): Promise<boolean> {
  return consumeRateLimits(db, getRecipientLimits(kind, email, keySuffix))
}
