import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isSafeLink, isSitePath } from './links'

const fragments = [
  '/',
  '\\',
  '\t',
  '\n',
  ' ',
  'a',
  ':',
  '#',
  '@',
  '.',
  'javascript',
  'data',
  'https://',
  'mailto:',
]
const linkArbitrary = fc.array(fc.constantFrom(...fragments), { maxLength: 6 }).map((parts) => parts.join(''))

test('a site path resolves to the same origin, and a safe link never has a script protocol', () => {
  fc.assert(
    fc.property(linkArbitrary, (link) => {
      const baseUrl = 'https://site.example'
      if (isSitePath(link)) expect(new URL(link, baseUrl).origin).toBe(baseUrl)
      if (isSafeLink(link) && URL.canParse(link, baseUrl))
        expect(new URL(link, baseUrl).protocol).toMatch(/^(https|mailto):$/)
    }),
    { seed: 4, numRuns: 5_000 },
  )
})
