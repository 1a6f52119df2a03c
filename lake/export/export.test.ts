import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { exportDataset } from '@sanity/export'
import sharp from 'sharp'
import { expect, onTestFinished, test } from 'vitest'
import { openStore } from '#lake/store/open-store'
import { useLake } from '#lake/testing/test-lake'
import { createExportSignature, isValidExportSignature } from './asset-signatures'
import { readExportPage } from './export-page'

const lake = useLake()
const signing = { key: 'key', expiresAt: Date.now() + 60_000 }
const parseLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

async function runExport(options: object) {
  const directory = mkdtempSync(join(lake.directory, 'export-'))
  const outputPath = join(directory, 'export.tar.gz')
  await exportDataset({ client: lake.as('writer'), dataset: 'production', outputPath, ...options })
  execFileSync('tar', ['-xzf', outputPath, '-C', directory, '--strip-components=1'])
  return { directory, documents: parseLines(readFileSync(join(directory, 'data.ndjson'), 'utf8')) }
}

test('@sanity/export saves documents, drafts and private assets in both modes', async () => {
  const pixels = await sharp({ create: { width: 4, height: 3, channels: 3, background: 'red' } })
    .png()
    .toBuffer()
  const image = await lake.client.assets.upload('image', pixels)
  const file = await lake.client.assets.upload('file', Buffer.from('Notes'), { filename: 'notes.txt' })
  lake.privateAssetIds.add(image._id).add(file._id)
  expect((await fetch(image.url)).status).toBe(404)
  const cover = { _type: 'image', asset: { _type: 'reference', _ref: image._id } }
  await lake.client.create({ _id: 'drafts.a', _type: 'article', cover })
  const author = await lake.client.create({ _id: 'ann', _type: 'author', biography: ['é'.repeat(1_000)] })

  for (const mode of ['stream', 'cursor']) {
    const { directory, documents } = await runExport({ mode })
    const imageName = `${image.sha1hash}-4x3.png`
    expect(documents).toMatchObject([
      author,
      { _id: 'drafts.a', cover: { _sanityAsset: `image@file://./images/${imageName}` } },
    ])
    expect(readdirSync(join(directory, 'images'))).toEqual([imageName])
    expect(readFileSync(join(directory, 'images', imageName))).toEqual(pixels)
    expect(readFileSync(join(directory, 'files', `${file.sha1hash}.txt`), 'utf8')).toBe('Notes')
  }
  expect((await runExport({ types: ['author'] })).documents).toEqual([author])
})

test('every page shows the dataset as it was when the export began', async () => {
  const text = 'x'.repeat(1_100_000)
  const notes = await lake.client.mutate(
    [1, 2, 3, 4].map((number) => ({ create: { _id: `note-${number}`, _type: 'note', text } })),
    { returnDocuments: true },
  )
  const store = openStore({ directory: lake.directory, publicUrl: lake.url })
  onTestFinished(() => store.close())
  let [cursor, ...documents] = parseLines(readExportPage(store, { types: ['note'], signing }))
  expect(documents).toHaveLength(2)
  await lake.client
    .transaction()
    .delete('note-3')
    .patch('note-4', { set: { text: 'Changed' } })
    .create({ _id: 'note-5', _type: 'note' })
    .commit()
  while (cursor) {
    const [nextCursor, ...page] = parseLines(readExportPage(store, { types: ['note'], signing, cursor }))
    ;[cursor, documents] = [nextCursor, [...documents, ...page]]
  }
  expect(documents).toEqual(notes)

  const response = await lake.request('/data/export/production?types=note')
  expect(parseLines(await response.text()).map(({ _id }) => _id)).toEqual([
    'note-1',
    'note-2',
    'note-4',
    'note-5',
  ])
})

test('rejects an anonymous caller and an unknown cursor', async () => {
  expect((await fetch(`${lake.url}/v1/data/export/production`)).status).toBe(401)
  expect((await lake.request('/data/export/production?nextCursor=abc')).status).toBe(400)
})

test('a signature is valid for one asset and one key, until it expires', () => {
  const signature = createExportSignature('file-a', signing)
  expect(isValidExportSignature('file-a', 'key', signature)).toBe(true)
  expect(isValidExportSignature('file-b', 'key', signature)).toBe(false)
  expect(isValidExportSignature('file-a', 'other', signature)).toBe(false)
  expect(isValidExportSignature('file-a', 'key', `9${signature}`)).toBe(false)
  expect(
    isValidExportSignature('file-a', 'key', createExportSignature('file-a', { key: 'key', expiresAt: 1 })),
  ).toBe(false)
  expect(isValidExportSignature('file-a', 'key')).toBe(false)
})
