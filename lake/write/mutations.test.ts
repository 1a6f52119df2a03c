import { expect, test } from 'vitest'
import { buildExpectedError, useLake } from '#lake/testing/test-lake'

const lake = useLake()
const buildArticle = (_id, fields) => ({ _id, _type: 'article', ...fields })
const buildReference = (_ref, fields) => ({ _type: 'reference', _ref, ...fields })

test('sets _rev to the transaction id and preserves _createdAt', async () => {
  const createdAt = '2020-01-01T00:00:00Z'
  await lake.client.create(buildArticle('stamped', { _rev: 'mine', _createdAt: createdAt }))
  await lake.client.transaction().createOrReplace(buildArticle('stamped')).transactionId('second').commit()
  const document = await lake.client.getDocument('stamped')
  expect(document).toMatchObject({ _rev: 'second', _createdAt: createdAt })
  expect(document._updatedAt > createdAt).toBe(true)
})

test('generates a missing id, or the suffix of an id prefix', async () => {
  expect((await lake.client.create({ _type: 'article' }))._id).toMatch(/^[\w-]{36}$/)
  expect((await lake.client.create(buildArticle('drafts.')))._id).toMatch(/^drafts\.[\w-]{36}$/)
})

test('applies each patch operation, and generates array keys on request', async () => {
  await lake.client.create(
    buildArticle('patched', { n: 1, gone: true, title: 'Hello', deleteAllContent: {} }),
  )
  const patched = await lake.client
    .patch('patched')
    .setIfMissing({ items: [], n: 9 })
    .set({ 'slug.current': 'hello' })
    .unset(['gone'])
    .inc({ n: 2 })
    .diffMatchPatch({ title: '@@ -1,5 +1,6 @@\n Hello\n+!\n' })
    .append('items', [{ name: 'a' }])
    .commit({ autoGenerateArrayKeys: true })
  expect(patched).toMatchObject({ n: 3, title: 'Hello!', slug: { current: 'hello' }, deleteAllContent: {} })
  expect(patched.items).toEqual([{ name: 'a', _key: expect.any(String) }])
  expect(patched).not.toHaveProperty('gone')
})

test('a transaction that fails in any part changes nothing', async () => {
  await lake.client.create(buildArticle('taken'))
  const transaction = lake.client.transaction().create(buildArticle('never')).create(buildArticle('taken'))
  await expect(transaction.commit()).rejects.toMatchObject(buildExpectedError(409, 'already exists'))
  expect(await lake.client.getDocument('never')).toBeUndefined()
})

test('only one of two concurrent writes with the same ifRevisionId succeeds', async () => {
  const { _rev } = await lake.client.create(buildArticle('guarded'))
  const patchAtRevision = (n) => lake.client.patch('guarded').ifRevisionId(_rev).set({ n }).commit()
  const outcomes = await Promise.allSettled([patchAtRevision(1), patchAtRevision(2)])
  expect(outcomes.map(({ reason }) => reason?.statusCode).sort()).toEqual([409, undefined])
})

test('a dry run returns the full result, stores nothing and does not consume its transaction id', async () => {
  const commitCreation = (id, options) =>
    lake.client.transaction().create(buildArticle(id)).transactionId('once').commit(options)
  expect(await commitCreation('dry', { dryRun: true, returnDocuments: true })).toMatchObject([
    { _id: 'dry', _rev: 'once' },
  ])
  expect(await lake.client.getDocument('dry')).toBeUndefined()
  await commitCreation('wet')
  await expect(commitCreation('again')).rejects.toMatchObject(buildExpectedError(409, 'used before'))
})

test('patches and deletes by query', async () => {
  await lake.client.mutate([1, 2, 3].map((n) => ({ create: { _id: `note-${n}`, _type: 'note', n } })))
  await lake.client
    .patch({ query: '*[_type == "note" && n > $n]', params: { n: 1 } })
    .inc({ n: 10 })
    .commit()
  await lake.client.delete({ query: '*[_type == "note" && n == 13]' })
  expect(await lake.client.fetch('*[_type == "note"].n')).toEqual([1, 12])
})

test('a strong reference requires its target and blocks its deletion; a weak one does neither', async () => {
  const referencingArticle = buildArticle('story', {
    credits: [{ _key: 'a', person: buildReference('ann') }],
  })
  await expect(lake.client.create(referencingArticle)).rejects.toMatchObject(
    buildExpectedError(409, 'non-existent document "ann"'),
  )
  await lake.client.transaction().create(referencingArticle).create({ _id: 'ann', _type: 'author' }).commit()
  await lake.client.create(buildArticle('mention', { person: buildReference('ann', { _weak: true }) }))
  await expect(lake.client.delete('ann')).rejects.toMatchObject(
    buildExpectedError(409, 'references to it from "story"'),
  )
  await lake.client.transaction().delete('ann').delete('story').commit()
  expect(await lake.client.getDocuments(['ann', 'story'])).toEqual([null, null])
})

test('stores null as a value', async () => {
  await lake.client.create(buildArticle('nulls', { title: 'Hello', seo: { title: 'Hello' }, tags: ['a'] }))
  await lake.client
    .patch('nulls')
    .set({ title: null, 'seo.title': null, 'tags[0]': null, added: null })
    .commit()
  const expected = { title: null, seo: { title: null }, tags: [null], added: null }
  expect(await lake.client.getDocument('nulls')).toMatchObject(expected)
  expect(await lake.client.fetch('*[_id == "nulls"][0]')).toMatchObject(expected)
})

test('returns the deleted document', async () => {
  const created = await lake.client.create(buildArticle('deleted', { body: ['x'.repeat(1_000)] }))
  expect(await lake.client.delete('deleted', { returnDocuments: true, returnFirst: true })).toEqual(created)
})

test('replaces a lone surrogate', async () => {
  expect((await lake.client.create(buildArticle('half', { title: 'a\ud83d' }))).title).toBe('a\ufffd')
})

const buildNestedArray = (depth) => (depth === 0 ? 1 : [buildNestedArray(depth - 1)])
const buildPatchMutation = (operations) => ({ patch: { id: 'target', ...operations } })

test.each([
  [400, 'An id has', { create: buildArticle('no spaces') }],
  [400, 'An id has', { create: buildArticle('drafts.drafts.a') }],
  [400, '_type', { create: { _id: 'untyped' } }],
  [400, 'explode', { explode: {} }],
  [400, 'either an id or a query', { delete: {} }],
  [400, 'must give documents', { delete: { query: '[1]' } }],
  [400, 'nested 64 levels', { create: buildArticle('deep', { list: buildNestedArray(70) }) }],
  [400, 'nested 64 levels', buildPatchMutation({ set: { [Array(70).fill('a').join('.')]: 1 } })],
  [400, 'hasOwnProperty', buildPatchMutation({ set: { hasOwnProperty: 1 } })],
  [400, '__proto__', buildPatchMutation({ set: { '__proto__.polluted': 1 } })],
  [400, '_id or _type', buildPatchMutation({ set: { _type: 'settings' } })],
  [400, 'not a number', buildPatchMutation({ inc: { title: 1 } })],
  [400, 'Cannot patch', buildPatchMutation({ set: { 'list[[': 1 } })],
  [400, 'Cannot patch', buildPatchMutation({ diffMatchPatch: { title: 'nonsense' } })],
  [400, 'not a string', buildPatchMutation({ diffMatchPatch: { list: '@@ -0,0 +1 @@\n+a\n' } })],
  [400, 'not a valid path', buildPatchMutation({ set: { 'title extra': 1 } })],
  [400, '[start:end]', buildPatchMutation({ unset: ['list[0:4:2]'] })],
  [400, 'not an array', buildPatchMutation({ insert: { after: 'title[-1]', items: [1] } })],
  [400, 'purgeAll', { delete: { id: 'target', purgeAll: true } }],
  [400, 'gap', buildPatchMutation({ set: { 'list[50]': 1 } })],
  [400, 'gap', buildPatchMutation({ set: { 'list[999999999]': 1 } })],
  [409, 'not found', { patch: { id: 'absent', set: { a: 1 } } }],
  [413, 'larger than 8 MiB', { create: buildArticle('huge', { title: 'x'.repeat(9 << 20) }) }],
])('rejects with %i and "%s"', async (status, expectedMessage, mutation) => {
  await lake.client.createIfNotExists(buildArticle('target', { title: 'text', list: [] }))
  await expect(lake.client.mutate([mutation])).rejects.toMatchObject(
    buildExpectedError(status, expectedMessage),
  )
})
