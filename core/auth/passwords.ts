import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import * as z from 'zod'
import { AppError, parseInput } from '#core/lib/errors'

export const enteredPasswordSchema = z
  .string('Enter your password.')
  .min(1, 'Enter your password.')
  .max(256, 'That is too long.')

export const newPasswordSchema = z
  .string('Enter a password.')
  .min(12, 'Use at least 12 characters. A few unrelated words work well.')
  .max(256, 'Use at most 256 characters.')

// OWASP's scrypt parameters for 16 MiB of memory. The name is stored with each hash, so that a later release can raise
// the cost.
const HASH_ALGORITHM = 'scrypt-14-8-5'
const SCRYPT_OPTIONS = { N: 2 ** 14, r: 8, p: 5 }

function deriveKey(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, SCRYPT_OPTIONS, (error, key) =>
      error ? reject(error) : resolve(key),
    )
  })
}

/** Hashes `input.password`. Throws if it is too short or too weak. */
export async function hashNewPassword(
  input: unknown,
  { name = '', email }: { name?: string; email: string },
): Promise<string> {
  const { password } = parseInput(z.object({ password: newPasswordSchema }), input)
  // Imported lazily, since its dictionaries are large and seldom needed.
  const { isWeakPassword } = await import('./password-strength')
  if (isWeakPassword(password, [name, email])) {
    const message = 'That password is too common or too easy to guess. A few unrelated words work well.'
    throw new AppError(400, 'weak_password', message, { password: message })
  }
  const salt = randomBytes(16).toString('hex')
  return [HASH_ALGORITHM, salt, (await deriveKey(password, salt)).toString('hex')].join(':')
}

/** Takes the same time if `hash` is undefined, so that timing does not reveal which accounts exist. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, salt = '', key] = hash?.split(':') ?? []
  const derivedKey = await deriveKey(password, salt)
  return key !== undefined && timingSafeEqual(derivedKey, Buffer.from(key, 'hex'))
}
