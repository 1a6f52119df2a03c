import { hasReleaseDefaults } from '#lake/api-version'
import { createValidationError } from '#lake/errors'
import { LAYER } from '#lake/store/tables'

export type Perspective = 'raw' | 'published' | 'drafts'

export function resolvePerspective(requested: string | undefined, apiVersion: string): Perspective {
  if (!requested) return hasReleaseDefaults(apiVersion) ? 'published' : 'raw'
  if (requested === 'raw' || requested === 'published') return requested
  if (['drafts', 'previewDrafts', 'drafts,published'].includes(requested)) return 'drafts'
  throw createValidationError(`Unknown perspective "${requested}". Use raw, published or drafts.`)
}

/** Returns the column that stores `_id` as `perspective` reports it. */
export function getIdColumn(perspective: Perspective): string {
  return perspective === 'raw' ? 'id' : 'published_id'
}

/** The SQL condition for the rows visible in each perspective. */
export const VISIBILITY_CONDITIONS: Record<Perspective, string> = {
  raw: 'TRUE',
  published: `layer = ${LAYER.published}`,
  drafts: `(layer = ${LAYER.draft} OR layer = ${LAYER.published} AND NOT EXISTS (
    SELECT 1 FROM documents draft
    WHERE draft.published_id = documents.published_id AND draft.layer = ${LAYER.draft}))`,
}
