import type { SanityClient } from '@sanity/client'
import * as z from 'zod'
import { Catalog } from '#core/catalog/catalog'
import { createCmsReader } from '#core/catalog/cms-reader'
import { sourceDocumentSchema } from '#core/catalog/entry'
import { LISTED_TYPES } from '#core/catalog/entry-links'

/**
 * Returns an in-memory catalog of the published documents and the draft of `id`, with no other draft or article. The
 * draft is backdated to `now` instead of advancing the clock, so no other future content becomes visible.
 */
export async function createDraftCatalog(client: SanityClient, id: string, now: Date): Promise<Catalog> {
  const [published, drafts] = await Promise.all([
    client.fetch<unknown>('*[_type in $types]', { types: LISTED_TYPES }, { perspective: 'published' }),
    createCmsReader(client, 'drafts').fetchDocuments([id]),
  ])
  const backdatedDrafts = drafts.map((draft) => {
    const dateField = draft._type === 'lineup' ? 'startsAt' : 'publishedAt'
    const needsBackdating = draft._type === 'lineup' || Date.parse(String(draft[dateField])) > now.getTime()
    return needsBackdating ? { ...draft, [dateField]: now.toISOString() } : draft
  })
  const catalog = new Catalog(':memory:', 'one draft')
  catalog.applyChange({ documents: [...z.array(sourceDocumentSchema).parse(published), ...backdatedDrafts] })
  return catalog
}
