import * as z from 'zod'

const INVALID_EMAIL_MESSAGE = 'Enter an e-mail address, such as name@example.com.'

/** Trims and lowercases, so that each mailbox has one canonical address. */
export const emailAddressSchema = z
  .string(INVALID_EMAIL_MESSAGE)
  .trim()
  .toLowerCase()
  .max(254, INVALID_EMAIL_MESSAGE)
  .pipe(z.email({ pattern: z.regexes.html5Email, error: INVALID_EMAIL_MESSAGE }))

/**
 * Adds RFC 5321's limits on the local part. `emailAddressSchema` omits them, so that stored addresses can still be
 * looked up.
 */
export const validEmailAddressSchema = emailAddressSchema
  .refine(
    (email) => !/^\.|\.[.@]/.test(email),
    'Check the full stops: an address cannot have two in a row, or one at its start or just before the @.',
  )
  .refine((email) => email.indexOf('@') <= 64, 'The part before the @ can have at most 64 characters.')
