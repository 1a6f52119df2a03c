import { expect, onTestFinished, test } from 'vitest'
import { IdleWorker } from './idle-worker'

/** Returns a numeric job after that many milliseconds, and throws for any other job. */
const SLEEP_WORKER_SOURCE = `const { parentPort } = require('node:worker_threads')
parentPort.on('message', ([name, job]) => {
  if (typeof job !== 'number') throw new Error(job)
  setTimeout(() => parentPort.postMessage([name, job]), job)
})`

function createSleepWorker() {
  const worker = new IdleWorker(SLEEP_WORKER_SOURCE, { eval: true })
  onTestFinished(() => worker.close())
  return worker
}

test('jobs that overlap each get their own result', async () => {
  const worker = createSleepWorker()
  expect(await Promise.all([30, 1, 15].map((job) => worker.runJob(job)))).toEqual([30, 1, 15])
})

test('a worker error rejects every running job, and the next job gets a new thread', async () => {
  const worker = createSleepWorker()
  const results = await Promise.allSettled([worker.runJob(60_000), worker.runJob('Broken')])
  expect(results.map(({ reason }) => reason.message)).toEqual(['Broken', 'Broken'])
  expect(await worker.runJob(1)).toBe(1)
})

test('an abort leaves no other job pending', async () => {
  const worker = createSleepWorker()
  const results = await Promise.allSettled([
    worker.runJob(60_000),
    worker.runJob(60_000, AbortSignal.abort()),
  ])
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected'])
  expect(await worker.runJob(1)).toBe(1)
})
