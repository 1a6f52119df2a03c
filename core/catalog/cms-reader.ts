import type { SanityClient } from '@sanity/client'
import * as z from 'zod'
import { SECOND } from '#core/lib/time'
import { TYPE_NAMES } from '#schemas/index'
import { sourceDocumentSchema, type SourceDocument } from './entry'

const REVISION_PAGE_SIZE = 5_000
/** Hosted Sanity may emit a change before queries can see it. Such a document is fetched again after this delay. */
const INDEXING_DELAY_MS = 5 * SECOND
const revisionPageSchema = z.array(z.object({ _id: z.string(), _rev: z.string() }))

export interface CmsListener {
  onConnect(): void
  /** The client reconnects by itself, and then calls `onConnect`. */
  onDisconnect(): void
  onChange(id: string): void
  onError(error: unknown): void
}

/** The CMS operations that the catalog needs. */
export interface CmsReader {
  /** Returns the next page of revisions in id order, or an empty array after the last page. */
  listRevisionsAfter(id: string): Promise<z.infer<typeof revisionPageSchema>>
  fetchDocuments(ids: string[]): Promise<SourceDocument[]>
  /** Returns the unsubscribe function. After `onError`, the subscription has already ended. */
  watchChanges(listener: CmsListener): () => void
}

/** With the `drafts` perspective, each draft replaces its published document. */
export function createCmsReader(
  baseClient: SanityClient,
  perspective: 'published' | 'drafts' = 'published',
): CmsReader {
  const client = baseClient.withConfig({ perspective, useCdn: false })
  const types = TYPE_NAMES
  return {
    async listRevisionsAfter(after) {
      const query = `*[_type in $types && _id > $after] | order(_id) [0...${REVISION_PAGE_SIZE}] {_id, _rev}`
      return revisionPageSchema.parse(await client.fetch(query, { types, after }))
    },

    async fetchDocuments(ids) {
      const response = await client.fetch<unknown>('*[_id in $ids && _type in $types]', { ids, types })
      const documents = z.array(sourceDocumentSchema).parse(response)
      // A draft without a date gets one when it is published.
      return perspective === 'drafts'
        ? documents.map((draft) => ({ publishedAt: draft._updatedAt, ...draft }))
        : documents
    },

    watchChanges(listener) {
      const subscription = client
        .listen(
          perspective === 'drafts'
            ? '*[_type in $types]'
            : '*[_type in $types && !(_id in path("drafts.**"))]',
          { types },
          {
            events: ['welcome', 'reconnect', 'mutation'],
            includeResult: false,
            includeMutations: false,
            visibility: 'query',
          },
        )
        .subscribe({
          next(event) {
            if (event.type === 'reconnect') return listener.onDisconnect()
            if (event.type !== 'mutation') return listener.onConnect()
            const emitChange = (): void => listener.onChange(event.documentId.replace(/^drafts\./, ''))
            emitChange()
            if (event.visibility !== 'query')
              setTimeout(() => subscription.closed || emitChange(), INDEXING_DELAY_MS).unref()
          },
          error: (error) => listener.onError(error),
          complete: () => listener.onError(new Error('The CMS closed the listener.')),
        })
      return () => subscription.unsubscribe()
    },
  }
}
