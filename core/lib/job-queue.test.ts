import { expect, test, vi } from 'vitest'
import { JobQueue } from './job-queue'

const createSignal = () => new AbortController().signal

/** A queue whose first job runs until `release` is called. */
function createBlockedQueue(options = {}) {
  const queue = new JobQueue(options)
  let release
  const blocker = new Promise((resolve) => (release = () => resolve(['first'])))
  queue.runJob('first', () => blocker).catch(() => {})
  return { queue, release, compute: vi.fn(async () => ['result']) }
}

test('calls with one key share a job and then its cached result', async () => {
  const { queue, release, compute } = createBlockedQueue({ cache: { maxBytes: 10, getByteCount: () => 1 } })
  const results = [AbortSignal.abort(), createSignal()].map((signal) => queue.runJob('a', compute, signal))
  release()
  expect(await Promise.all(results)).toEqual([['result'], ['result']])
  await queue.runJob('a', compute)
  expect(compute).toHaveBeenCalledTimes(1)
})

test('an abandoned job frees its slot and never runs', async () => {
  const { queue, release, compute } = createBlockedQueue({ maxJobCount: 2 })
  const client = new AbortController()
  const abandoned = queue.runJob('a', compute, client.signal).catch((error) => error)
  await expect(queue.runJob('b', compute, createSignal())).rejects.toMatchObject({
    status: 503,
    code: 'busy',
  })
  client.abort()
  const admitted = queue.runJob('b', compute, createSignal())
  release()
  expect(await abandoned).toMatchObject({ code: 'cancelled' })
  expect(await admitted).toEqual(['result'])
  expect(compute).toHaveBeenCalledTimes(1)
})

test('maxJobCount does not apply to a job without a signal', async () => {
  const { queue, release, compute } = createBlockedQueue({ maxJobCount: 1 })
  const result = queue.runJob('a', compute)
  release()
  expect(await result).toEqual(['result'])
})

test('no job starts after close', async () => {
  const { queue, release, compute } = createBlockedQueue()
  const result = queue.runJob('a', compute)
  queue.close()
  release()
  await expect(result).rejects.toMatchObject({ code: 'cancelled' })
  expect(compute).not.toHaveBeenCalled()
})
