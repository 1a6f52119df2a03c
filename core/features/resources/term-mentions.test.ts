import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createTextBlock } from '#core/pdf/document'
import { extractPlainText } from '#schemas/objects/rich-text'
import { markFirstMentions } from './term-mentions'

const TERMS = [
  { id: 'a', term: 'Zero day' },
  { id: 'b', term: 'Zero' },
  { id: 'c', term: 'Command and control', acronym: 'C2' },
]

test('marking preserves the text, and marks each term at most once', () => {
  const tokensArbitrary = fc.array(
    fc.constantFrom('zero', 'Zero', 'day', 'days', 'C2', 'İ', '😀', ' ', ' ', '-', '.'),
    { maxLength: 30 },
  )
  fc.assert(
    fc.property(fc.array(tokensArbitrary, { maxLength: 4 }), (paragraphs) => {
      const original = paragraphs.map((parts) => createTextBlock(parts.join('')))
      const { blocks, mentioned } = markFirstMentions(original, TERMS)
      expect(extractPlainText(blocks)).toBe(extractPlainText(original))
      expect(blocks.flatMap(({ children }) => children.flatMap(({ marks }) => marks))).toHaveLength(
        new Set(mentioned).size,
      )
    }),
    { seed: 7, numRuns: 500 },
  )
})
