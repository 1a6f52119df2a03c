import { expect, onTestFinished, test, vi } from 'vitest'
import { withResponseTimeout } from './response-timeout'

test('a response that times out becomes a 503, and one that resolves leaves no timer', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const [hungResponse, immediateResponse] = [
    withResponseTimeout(new Promise(() => {})),
    withResponseTimeout(Promise.resolve(new Response('Here'))),
  ]
  await vi.advanceTimersByTimeAsync(1)
  expect([(await immediateResponse).status, vi.getTimerCount()]).toEqual([200, 1])
  await vi.advanceTimersByTimeAsync(15_000)
  expect((await hungResponse).status).toBe(503)
})
