import { expect, onTestFinished, test, vi } from 'vitest'
import { openDatabase } from '#core/migrations/open-database'
import { loadDerivedValues } from './derived-values'

test('a value is computed once per version, and a failure does not affect the others', async () => {
  const site = { db: await openDatabase(':memory:'), logError: vi.fn() }
  onTestFinished(() => site.db.destroy())
  const failingRequest = {
    subject: 'broken',
    version: '1',
    compute: () => Promise.reject(new Error('unreadable')),
  }
  let computeCount = 0
  const loadVersion = (version) =>
    loadDerivedValues(site, [
      failingRequest,
      { subject: 'sound', version, compute: async () => (computeCount += 1) },
    ])

  const results = [await loadVersion('1'), await loadVersion('1'), await loadVersion('2')]
  expect(results.map(Object.fromEntries)).toEqual([{ sound: 1 }, { sound: 1 }, { sound: 2 }])
  expect(site.logError).toHaveBeenCalledTimes(3)
})
