import { computeSha256 } from '#core/lib/secrets'

/** Deterministic for `key`, so that a repeated import creates no duplicate document. */
export function deriveDocumentId(prefix: string, key: string): string {
  return `${prefix}-${computeSha256(key).slice(0, 22)}`
}
