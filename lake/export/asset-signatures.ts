import { createHmac, timingSafeEqual } from 'node:crypto'

// @sanity/export sends its token with asset downloads to Sanity's CDN only, so an export carries signed asset URLs.

export const EXPORT_SIGNATURE_TTL_MS = 24 * 60 * 60 * 1000

/** `key` lasts as long as the process. `expiresAt` is in milliseconds since the epoch. */
export interface SigningOptions {
  key: string
  expiresAt: number
}

export function createExportSignature(assetId: string, { key, expiresAt }: SigningOptions): string {
  return `${expiresAt}.${createHmac('sha256', key).update(`${assetId} ${expiresAt}`).digest('hex')}`
}

export function isValidExportSignature(assetId: string, key: string, signature = ''): boolean {
  const expiresAt = Number.parseInt(signature, 10)
  const [actual, expected] = [
    Buffer.from(signature),
    Buffer.from(createExportSignature(assetId, { key, expiresAt })),
  ]
  return expiresAt > Date.now() && actual.length === expected.length && timingSafeEqual(actual, expected)
}
