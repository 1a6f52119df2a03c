import { createClient } from '@sanity/client'
import { of, throwError } from 'rxjs'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { sendRetryingRequest } from './retrying-requester'

const { sendRequest } = vi.hoisted(() => ({ sendRequest: vi.fn() }))
vi.mock('@sanity/client', async (importOriginal) => ({
  ...(await importOriginal<object>()),
  requester: sendRequest,
}))

const INTERNAL_ERROR = { statusCode: 503, details: { type: 'internalError' } }
const client = createClient({
  projectId: 'local',
  dataset: 'production',
  apiHost: 'http://127.0.0.1:1',
  useProjectHostname: false,
  apiVersion: '2025-02-19',
  useCdn: false,
  requestTagPrefix: 'sanity.studio',
  requester: sendRetryingRequest,
})

/** Sends a write that fails with `failure` for the first `failureCount` attempts, and returns its outcome. */
async function sendWrite(failure: object, failureCount: number, tag?: string): Promise<unknown> {
  sendRequest.mockImplementation(() =>
    sendRequest.mock.calls.length <= failureCount
      ? throwError(() => failure)
      : of({ type: 'response', body: 'stored' }),
  )
  const action = {
    actionType: 'sanity.action.document.publish',
    publishedId: 'a',
    draftId: 'drafts.a',
  } as const
  const outcome = client.action(action, { transactionId: 'one', tag }).catch(({ message }: Error) => message)
  await vi.runAllTimersAsync()
  return outcome
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.useRealTimers()
  sendRequest.mockReset()
})

test.each([
  [4, INTERNAL_ERROR],
  [61, { statusCode: 503 }],
  [61, {}],
])('a write fails with a message after %i attempts that end in %o', async (attemptCount, failure) => {
  expect(await sendWrite(failure, Infinity)).toContain('did not confirm')
  expect(sendRequest).toHaveBeenCalledTimes(attemptCount)
})

test('retries a write until a server restart completes', async () => {
  expect(await sendWrite({}, 20)).toBe('stored')
})

test('retries an autosave until it is stored', async () => {
  expect(await sendWrite(INTERNAL_ERROR, 200, 'document.commit')).toBe('stored')
})
