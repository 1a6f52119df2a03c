import { afterEach, expect, test, vi } from 'vitest'
import { buildPublishPatch } from './publish-dates'

const [PAST, NOW, FUTURE] = ['2020', '2025', '2030'].map((year) => `${year}-01-01T00:00:00.000Z`)
const createArticle = (publishedAt, fields) => ({ _type: 'article', publishedAt, ...fields })
afterEach(() => vi.useRealTimers())

test.each([
  ['a new article is dated now', createArticle(), null, NOW],
  ['a published article keeps its date', createArticle(), createArticle(PAST), PAST],
  ['a scheduled article whose date is cleared is dated now', createArticle(), createArticle(FUTURE), NOW],
  [
    'an overdue update keeps the first date',
    createArticle(NOW, { scheduledFor: NOW }),
    createArticle(PAST),
    PAST,
  ],
  [
    'an article in review keeps the date that it was given',
    createArticle(FUTURE, { readyForReview: true }),
    null,
    FUTURE,
  ],
])('%s', (_, draft, published, publishedAt) => {
  vi.setSystemTime(NOW)
  expect(buildPublishPatch(draft, published)).toEqual({
    set: { publishedAt },
    unset: ['readyForReview', 'scheduledFor'],
  })
})

test('returns no patch for a dated article or a document type without a date field', () => {
  expect([createArticle(PAST), { _type: 'author' }].map((draft) => buildPublishPatch(draft, null))).toEqual([
    undefined,
    undefined,
  ])
})
