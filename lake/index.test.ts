import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { createTemporaryDirectory, startLake } from './testing/test-lake'

function createLakeDirectoryPath() {
  const parentDirectory = createTemporaryDirectory()
  onTestFinished(() => rmSync(parentDirectory, { recursive: true }))
  return join(parentDirectory, 'lake')
}

test('restricts file permissions to the owner, and builds asset URLs from the current publicUrl', async () => {
  const directory = createLakeDirectoryPath()
  const firstLake = await startLake(directory)
  const { _id, path } = await firstLake.client.assets.upload('file', Buffer.from('notes'), {
    filename: 'a.txt',
  })
  await firstLake.stop()

  const secondLake = await startLake(directory)
  onTestFinished(secondLake.stop)
  const url = await secondLake.client.fetch('*[_id == $_id][0].url', { _id })
  expect(url).toBe(`${secondLake.url}/${path}`)
  expect(await (await fetch(url)).text()).toBe('notes')
  const nonPrivateFiles = ['', ...readdirSync(directory, { recursive: true })].filter(
    (name) => statSync(join(directory, name)).mode & 0o077,
  )
  expect(nonPrivateFiles).toEqual([])
})

test('rejects data from a newer release', async () => {
  const directory = createLakeDirectoryPath()
  await (await startLake(directory)).stop()
  new Database(join(directory, 'lake.sqlite')).exec('PRAGMA user_version = 99').close()
  await expect(startLake(directory)).rejects.toThrow('written by a newer release')
})

test('two lakes can create the same directory concurrently', async () => {
  const directory = createLakeDirectoryPath()
  const [firstLake, secondLake] = await Promise.all([startLake(directory), startLake(directory)])
  await firstLake.client.create({ _id: 'a', _type: 'article' })
  expect(await secondLake.client.fetch('*._id')).toEqual(['a'])
  await Promise.all([firstLake.stop(), secondLake.stop()])
})
