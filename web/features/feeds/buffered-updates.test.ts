import { expect, test } from 'vitest'
import { listNewIds } from './buffered-updates'

const createItems = (ids: string) => [...ids].map((id) => ({ id }))

test.each([
  ['one comes in at the top', 'abc', 'xab', 'x'],
  ['one comes in with an earlier date', 'abc', 'axb', 'x'],
  ['a whole page comes in', 'abc', 'xyz', 'xyz'],
  ['a short list grows at its end', 'ab', 'abx', 'x'],
  ['one is hidden, and an older one moves up', 'abc', 'acd', ''],
])('%s', (_name, visibleIds, latestIds, expectedIds) => {
  expect(listNewIds(createItems(visibleIds), createItems(latestIds), 3).join('')).toBe(expectedIds)
})
