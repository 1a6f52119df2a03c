import { expect, test, vi } from 'vitest'
import { queryOrUndefined } from './optional-query'

test('a query that rejects or times out returns undefined, and is logged', async () => {
  vi.useFakeTimers()
  const site = { logError: vi.fn() }
  const queries = [Promise.resolve(1), Promise.reject(new Error('down')), new Promise(() => {})]
  const results = Promise.all(queries.map((query) => queryOrUndefined(site, query)))
  await vi.runAllTimersAsync()
  vi.useRealTimers()
  expect(await results).toEqual([1, undefined, undefined])
  expect(site.logError).toHaveBeenCalledTimes(2)
})
