import { existsSync, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { expect, onTestFinished, test } from 'vitest'
import { createTemporaryDirectory } from '#lake/testing/test-lake'
import { ResizeCache } from './resize-cache'

test('stays within maxSize across a restart', async () => {
  const directory = createTemporaryDirectory()
  onTestFinished(() => rmSync(directory, { recursive: true }))
  async function addFile(cache, key) {
    const file = cache.getPath(key, 'png')
    expect(await cache.hasFile(file)).toBe(false)
    await cache.addFile(file, (temporaryFile) => writeFile(temporaryFile, Buffer.alloc(40)))
    return file
  }

  const oldestFile = await addFile(new ResizeCache(directory, 100), 'a')
  const restartedCache = new ResizeCache(directory, 100)
  const newerFiles = [await addFile(restartedCache, 'b'), await addFile(restartedCache, 'c')]
  expect([oldestFile, ...newerFiles].map(existsSync)).toEqual([false, true, true])
})
