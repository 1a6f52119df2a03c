import { createHash, randomBytes } from 'node:crypto'

export function generateSecret(): string {
  return randomBytes(32).toString('base64url')
}

/** Returns base64url. Secrets are stored as this hash, so that a copy of the database contains no usable credential. */
export function computeSha256(text: string): string {
  return createHash('sha256').update(text).digest('base64url')
}
