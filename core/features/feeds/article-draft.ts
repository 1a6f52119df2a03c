import type { IdentifiedSanityDocumentStub } from '@sanity/client'
import { slugify } from '#schemas/model/composites'
import type { ModeratedItem } from './moderation'

/** Returns the article that "Start a draft" creates. Its `_id` derives from `item.id`, so an item has one article. */
export function buildArticleFromItem(item: ModeratedItem, now: Date): IdentifiedSanityDocumentStub {
  const { id, title, excerpt, category, url, publisher } = item
  return {
    _id: id.replace('~', '-'),
    _type: 'article',
    title,
    excerpt,
    category,
    url,
    slug: { _type: 'slug', current: slugify(title) },
    source: publisher,
    publishedAt: now.toISOString(),
  }
}
