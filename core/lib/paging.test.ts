import fc from 'fast-check'
import { expect, test } from 'vitest'
import { getPageWindow } from './paging'

test('the window has at most five consecutive existing pages, and contains the current page', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 30 }), fc.nat(), (pageCount, seed) => {
      const page = 1 + (seed % pageCount)
      const window = getPageWindow(page, pageCount)
      expect(window).toContain(page)
      expect(window).toHaveLength(Math.min(5, pageCount))
      expect(
        window.every((number, index) => number === window[0] + index && number >= 1 && number <= pageCount),
      ).toBe(true)
    }),
    { seed: 3 },
  )
})
