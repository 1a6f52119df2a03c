import { computeSha256 } from '#core/lib/secrets'

const NON_CONTENT_FIELDS = new Set(['sample', '_rev', '_createdAt', '_updatedAt', '_system', '_originalId'])

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** Hashes the id and the content, so an export preserves it but an edit or a duplication does not. */
export function computeSampleFingerprint(document: object): string {
  const content = Object.entries(document).filter(([name]) => !NON_CONTENT_FIELDS.has(name))
  return computeSha256(JSON.stringify(Object.fromEntries(content), sortKeys))
}

/** Returns true for a fictional starter document that has not been edited. */
export function isSample(document: Record<string, unknown>): boolean {
  return typeof document.sample === 'string' && document.sample === computeSampleFingerprint(document)
}
