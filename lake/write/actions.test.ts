import { describe, expect, test } from 'vitest'
import { buildExpectedError, useLake } from '#lake/testing/test-lake'

const lake = useLake()
const buildIdPair = (id) => ({ publishedId: id, draftId: `drafts.${id}` })
const runAction = (name, fields, client = lake.client) =>
  client.action({ actionType: `sanity.action.document.${name}`, ...fields })
const fetchTitles = async (id) =>
  (await lake.client.getDocuments([id, `drafts.${id}`])).map((document) => document?.title)
const buildDraftFields = (id, fields) => ({
  publishedId: id,
  attributes: { _id: `drafts.${id}`, _type: 'article', ...fields },
})

test('applies each action from draft creation to deletion', async () => {
  await runAction('create', buildDraftFields('a', { title: 'One' }))
  expect(await fetchTitles('a')).toEqual([undefined, 'One'])
  await runAction('publish', buildIdPair('a'))
  expect(await fetchTitles('a')).toEqual(['One', undefined])
  await runAction('edit', { ...buildIdPair('a'), patch: { set: { title: 'Two' } } })
  expect(await fetchTitles('a')).toEqual(['One', 'Two'])
  await runAction('discard', buildIdPair('a'))
  expect(await fetchTitles('a')).toEqual(['One', undefined])
  await runAction('unpublish', buildIdPair('a'))
  expect(await fetchTitles('a')).toEqual([undefined, 'One'])
  await runAction('replaceDraft', buildDraftFields('a', { title: 'Restored' }))
  expect(await fetchTitles('a')).toEqual([undefined, 'Restored'])
  await runAction('delete', { publishedId: 'a', includeDrafts: ['drafts.a'] })
  expect(await fetchTitles('a')).toEqual([undefined, undefined])
})

test('publishing strengthens references, so their targets must be published first', async () => {
  const author = { _type: 'reference', _ref: 'ann' }
  await runAction(
    'create',
    buildDraftFields('b', { author: { ...author, _weak: true, _strengthenOnPublish: { type: 'author' } } }),
  )
  await expect(runAction('publish', buildIdPair('b'))).rejects.toMatchObject(
    buildExpectedError(409, 'non-existent'),
  )
  await lake.client.create({ _id: 'ann', _type: 'author' })
  await runAction('publish', buildIdPair('b'))
  expect((await lake.client.getDocument('b')).author).toEqual(author)
})

test('rejects publishing a stale revision, and a draft id of another document', async () => {
  await runAction('create', buildDraftFields('c'))
  await expect(runAction('publish', { ...buildIdPair('c'), ifDraftRevisionId: 'old' })).rejects.toMatchObject(
    buildExpectedError(409, 'revision'),
  )
  await expect(runAction('publish', { ...buildIdPair('c'), publishedId: 'd' })).rejects.toMatchObject(
    buildExpectedError(400, 'not a draft'),
  )
  await expect(runAction('discard', { draftId: 'c' })).rejects.toMatchObject(
    buildExpectedError(400, 'not a draft'),
  )
})

test('enforces the preconditions that the client documents', async () => {
  const expectConflict = (promise, expectedMessage) =>
    expect(promise).rejects.toMatchObject(buildExpectedError(409, expectedMessage))
  await lake.client.create({ _id: 'e', _type: 'article', title: 'Published' })
  await expectConflict(
    runAction('create', { ...buildDraftFields('e'), ifExists: 'ignore' }),
    'already published',
  )
  await expectConflict(runAction('discard', { draftId: 'drafts.e' }), 'not found')
  await expectConflict(
    runAction('version.replace', { document: buildDraftFields('e').attributes }),
    'not found',
  )
  await expectConflict(runAction('replaceDraft', buildDraftFields('absent')), 'not found')
  await expect(lake.client.unpublishVersion({ publishedId: 'e', releaseId: 'r' })).rejects.toMatchObject(
    buildExpectedError(400, 'does not support this action'),
  )
  expect(await fetchTitles('e')).toEqual(['Published', undefined])
})

test('deletes a document only with all its drafts and versions', async () => {
  const ids = ['f', 'drafts.f', 'versions.r.f']
  await lake.client.mutate(ids.map((_id) => ({ create: { _id, _type: 'article' } })))
  const listIds = async () =>
    (await lake.client.getDocument('f', { includeAllVersions: true })).map(({ _id }) => _id)
  await expect(runAction('delete', { publishedId: 'f', includeDrafts: ['drafts.f'] })).rejects.toMatchObject(
    buildExpectedError(409, 'omits "versions.r.f"'),
  )
  expect(await listIds()).toEqual(ids)
  await runAction('delete', { publishedId: 'f', includeDrafts: ids.slice(1) })
  expect(await listIds()).toEqual([])
})

describe('grants', () => {
  const expectForbidden = (promise) =>
    expect(promise).rejects.toMatchObject(buildExpectedError(403, 'Insufficient permissions'))

  test('a writer can edit drafts but cannot change published documents', async () => {
    const writer = lake.as('writer')
    await lake.client.create({ _id: 'live', _type: 'article', title: 'Live' })
    await runAction('edit', { ...buildIdPair('live'), patch: { set: { title: 'Mine' } } }, writer)
    await expectForbidden(runAction('publish', buildIdPair('live'), writer))
    await expectForbidden(runAction('unpublish', buildIdPair('live'), writer))
    await expectForbidden(writer.delete({ query: '*[_type == "article"]' }))
    await expectForbidden(writer.patch({ query: '*[_id == "live"]' }).set({ title: 'Mine' }).commit())
    await expectForbidden(writer.create({ _id: 'drafts-not-a-draft', _type: 'article' }))
    expect(await fetchTitles('live')).toEqual(['Live', 'Mine'])
  })

  test('a caller cannot replace or shadow a document of a type that they may not write', async () => {
    const editor = lake.as('editor')
    await lake.client.create({ _id: 'site', _type: 'settings', title: 'Ours' })
    await expectForbidden(editor.createOrReplace({ _id: 'site', _type: 'article' }))
    await expectForbidden(
      editor.transaction().delete('site').create({ _id: 'site', _type: 'article' }).commit(),
    )
    await expectForbidden(editor.createOrReplace({ _id: 'ann', _type: 'settings' }))
    await expect(runAction('replaceDraft', buildDraftFields('site'), editor)).rejects.toMatchObject(
      buildExpectedError(409, 'must be of type'),
    )
    expect(await fetchTitles('site')).toEqual(['Ours', undefined])
  })
})
