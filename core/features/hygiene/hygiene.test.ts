import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { computeAssessment, getHygieneLevel } from './assessment'
import { sanitizeRecipientName } from './guide-request'

const readStarterContent = (type) => parse(readFileSync(`content/${type}.yaml`, 'utf8'))
const items = readStarterContent('hygieneItem').map((item) => ({ ...item, id: item.slug }))
const checklist = { items, recommendations: readStarterContent('hygienePage').recommendations }

test('the starter items have the specified weights', () => {
  expect(items.map(({ weight }) => weight)).toEqual([15, 10, 15, 12, 8, 7, 8, 10, 5, 10])
})

test.each([
  [90, 'excellent', 3],
  [89, 'good', 4],
  [75, 'good', 4],
  [74, 'fair', 5],
  [60, 'fair', 5],
  [59, 'poor', 6],
  [40, 'poor', 6],
  [39, 'critical', 6],
])('a score of %i is %s, with %i recommendations', (score, level, count) => {
  expect(getHygieneLevel(score)).toBe(level)
  expect(computeAssessment(checklist, [], score).recommendations).toHaveLength(count)
})

test('improvements are the unchecked items by descending weight, and their points plus the score total 100', () => {
  fc.assert(
    fc.property(fc.subarray(items.map(({ id }) => id)), (checked: string[]) => {
      const { score, improvements } = computeAssessment(checklist, [...checked, ...checked])
      const points = improvements.map((item) => item.points)
      expect(improvements.filter(({ id }) => checked.includes(id))).toEqual([])
      expect(points).toEqual(points.toSorted((a, b) => b - a))
      expect(points.reduce((sum, value) => sum + value, score)).toBe(100)
    }),
    { seed: 1 },
  )
})

test('the score is a rounded percentage when the weights do not sum to 100', () => {
  expect(computeAssessment({ ...checklist, items: items.slice(0, 3) }, ['two-factor']).score).toBe(38)
})

test.each(['Zoë', "Mary-Jane O'Neil", 'Dr. J. Smith', '李雷'])('accepts the name %s', (name) => {
  expect(sanitizeRecipientName(` ${name} `)).toBe(name)
})

test.each([
  'evil.example',
  'evil。example',
  'Call 555 0100',
  '<b>Al</b>',
  'a@b',
  'Al\r\nBcc: x',
  'send your password to us',
  '',
])('rejects the name %j', (name) => expect(sanitizeRecipientName(name)).toBeUndefined())
