import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, onTestFinished, test, vi } from 'vitest'
import { LIMITS } from '#lake/limits'
import { createTemporaryDirectory } from '#lake/testing/test-lake'
import { ImageProcess } from './image-process'
import { planImage } from './image-variant'
import { VariantRenderer } from './variant-renderer'

const ASSET_NAME = 'source-64x64.png'
const getLargeSearch = (index) => ({ w: `${4096 - index}`, h: '4096', fit: 'scale', fm: 'avif', q: '100' })

async function createRenderer() {
  const directory = createTemporaryDirectory()
  const originalFile = join(directory, ASSET_NAME)
  const noise = { type: 'gaussian', mean: 128, sigma: 60 }
  await sharp({ create: { width: 64, height: 64, channels: 3, noise } }).toFile(originalFile)
  const renderer = new VariantRenderer(directory)
  const runJob = vi.spyOn(ImageProcess.prototype, 'runJob')
  onTestFinished(async () => {
    await renderer.close()
    runJob.mockRestore()
    rmSync(directory, { recursive: true })
  })
  const requestVariant = (search, requestClass = 'standard', signal = new AbortController().signal) =>
    renderer
      .getFile(originalFile, planImage(ASSET_NAME, search, '').variant, requestClass, signal)
      .catch((error) => error)
  return { directory, renderer, render: requestVariant, runJob }
}

test('concurrent requests share one job, which survives the disconnect of one of them', async () => {
  const { render: requestVariant, runJob } = await createRenderer()
  const signals = [AbortSignal.abort(), undefined, undefined]
  const files = await Promise.all(signals.map((signal) => requestVariant({ w: '8' }, 'standard', signal)))
  expect(existsSync(files[1])).toBe(true)
  expect(await requestVariant({ w: '8' })).toBe(files[1])
  expect(runJob).toHaveBeenCalledTimes(1)
})

test('a full queue of large transforms blocks no other queue, and is dropped when its clients disconnect', async () => {
  const { directory, render: requestVariant, runJob } = await createRenderer()
  const client = new AbortController()
  const { large } = LIMITS.queuedVariants
  const queuedResults = Array.from({ length: large }, (_, index) =>
    requestVariant(getLargeSearch(index), 'standard', client.signal),
  )
  expect((await requestVariant(getLargeSearch(large))).message).toContain('already queued')

  const otherResults = ['staff', 'priority', 'standard'].map((requestClass, index) =>
    requestVariant({ w: `${8 + index}` }, requestClass),
  )
  expect((await Promise.all(otherResults)).map(existsSync)).toEqual([true, true, true])

  client.abort()
  for (const error of await Promise.all(queuedResults)) expect(error.message).toContain('disconnected')
  expect(runJob).toHaveBeenCalledTimes(1 + otherResults.length)
  expect(readdirSync(join(directory, 'scratch'))).toEqual([])
})

test('close interrupts the running job and rejects the queued ones', async () => {
  const { renderer, render: requestVariant, runJob } = await createRenderer()
  const results = [0, 1].map((index) => requestVariant(getLargeSearch(index)))
  await vi.waitFor(() => expect(runJob).toHaveBeenCalled())
  await renderer.close()
  for (const error of await Promise.all(results)) expect(error.message).toContain('shutting down')
})

test('a failed job reports its cause, and the next job runs', async () => {
  const { renderer, render: requestVariant } = await createRenderer()
  const { variant } = planImage(ASSET_NAME, { w: '8' }, '')
  const failedJob = renderer.getFile('missing.png', variant, 'standard', new AbortController().signal)
  await expect(failedJob).rejects.toThrow('Rendering missing.png failed')
  expect(existsSync(await requestVariant({ w: '8' }))).toBe(true)
})
