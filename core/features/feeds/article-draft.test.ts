import { expect, test } from 'vitest'
import { buildArticleFromItem } from './article-draft'

test('an article from a feed item credits the publisher, is dated now, and has a valid id derived from the item', () => {
  const copiedFields = {
    title: 'Manatee arrives',
    excerpt: 'At last.',
    category: 'policy',
    url: 'https://example.com/3',
  }
  const item = {
    ...copiedFields,
    id: 'wire~3f2a',
    publisher: 'The Wire',
    publishedAt: '2020-01-01T00:00:00.000Z',
    hidden: true,
  }
  expect(buildArticleFromItem(item, new Date('2025-01-01'))).toEqual({
    ...copiedFields,
    _id: 'wire-3f2a',
    _type: 'article',
    slug: { _type: 'slug', current: 'manatee-arrives' },
    source: 'The Wire',
    publishedAt: '2025-01-01T00:00:00.000Z',
  })
})
