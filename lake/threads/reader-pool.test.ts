import { rmSync } from 'node:fs'
import { afterAll, afterEach, expect, test, vi } from 'vitest'
import { createTemporaryDirectory } from '#lake/testing/test-lake'
import { ReaderPool } from './reader-pool'
import { WorkerThread } from './worker-thread'

const location = { directory: createTemporaryDirectory(), publicUrl: 'http://lake.test' }
const handleError = (error) => expect.unreachable(error)
afterEach(() => vi.useRealTimers())
afterAll(() => rmSync(location.directory, { recursive: true }))

const buildRequest = (query) => ({ userId: 'me', apiVersion: '1', search: { query }, timeoutMs: 5000 })
const parseResult = async (jobResult) => JSON.parse(new TextDecoder().decode(await jobResult)).result

test('an idle worker exits unless it is retained, and a job submitted during exit completes', async () => {
  vi.useFakeTimers()
  const thread = new WorkerThread(location, { onInternalError: handleError, idleMs: 1000 })
  const release = thread.retain()
  expect(await parseResult(thread.run('query', buildRequest('1')))).toBe(1)
  vi.advanceTimersByTime(5000)
  expect(thread.isIdle).toBe(true)
  release()
  vi.advanceTimersByTime(1000)
  expect(thread.isIdle).toBe(false)
  expect(await parseResult(thread.run('query', buildRequest('2')))).toBe(2)
  await thread.close()
})

test('the writer thread serves an index lookup when no reader is running, and delegates a scan to a reader', async () => {
  const writer = new WorkerThread(location, { onInternalError: handleError })
  const readers = new ReaderPool(location, writer, { onInternalError: handleError })
  await writer.run('query', buildRequest('*[_id == "warm"]'))
  const runSpy = vi.spyOn(WorkerThread.prototype, 'run')
  expect(await parseResult(readers.query(buildRequest('*[_id in ["a"] && _type == "post"]')))).toEqual([])
  expect(runSpy.mock.contexts).toEqual([writer])
  expect(await parseResult(readers.query(buildRequest('count(*[_type == "post"])')))).toBe(0)
  expect(runSpy.mock.contexts.at(-1)).not.toBe(writer)
  await Promise.all([readers.close(), writer.close()])
})
