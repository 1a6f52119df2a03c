import { beforeAll, expect, test } from 'vitest'
import { buildExpectedError, useLake } from '#lake/testing/test-lake'

const lake = useLake()

beforeAll(async () => {
  const documents = [
    { _id: 'a', _type: 'article', title: 'Published', author: { _ref: 'ann' } },
    { _id: 'drafts.a', _type: 'article', title: 'Edited', author: { _ref: 'ann' } },
    { _id: 'drafts.b', _type: 'article', title: 'New' },
    { _id: 'drafts-c', _type: 'note' },
    { _id: 'ann', _type: 'author', name: 'Ann' },
    { _id: 'drafts.ann', _type: 'author', name: 'Anne' },
    { _id: 'share', _type: 'sanity.previewUrlShareAccess' },
  ]
  await lake.client.mutate(documents.map((create) => ({ create })))
})

const ARTICLES_QUERY = '*[_type == "article"]{_id, _originalId, title, "by": author->name}'

test('the published perspective hides drafts and secrets, including through references', async () => {
  const client = lake.client.withConfig({ perspective: 'published' })
  expect(await client.fetch(ARTICLES_QUERY)).toEqual([
    { _id: 'a', _originalId: null, title: 'Published', by: 'Ann' },
  ])
  expect(await client.fetch('*._id')).toEqual(['a', 'ann', 'drafts-c'])
})

test.each(['drafts', ['drafts']])('%j overlays drafts on published documents', async (perspective) => {
  expect(await lake.client.fetch(ARTICLES_QUERY, {}, { perspective })).toEqual([
    { _id: 'a', _originalId: 'drafts.a', title: 'Edited', by: 'Anne' },
    { _id: 'b', _originalId: 'drafts.b', title: 'New', by: null },
  ])
})

test.each([
  ['1', 3],
  ['2024-01-01', 3],
  ['2025-02-19', 1],
])('API version %s returns %i articles by default', async (apiVersion, count) => {
  const client = lake.client.withConfig({ apiVersion, perspective: undefined })
  expect(await client.fetch('count(*[_type == "article"])')).toBe(count)
})

test('a dot in path() matches literally', async () => {
  expect(await lake.client.fetch('*[_id in path("drafts." + "**")]._id')).toEqual([
    'drafts.a',
    'drafts.ann',
    'drafts.b',
  ])
})

test('evaluates date arithmetic', async () => {
  const query =
    '[dateTime("2024-01-01T00:00:00Z") + 60, count(*[dateTime(_updatedAt) + 60 > dateTime(now())])]'
  expect(await lake.client.fetch(query)).toEqual(['2024-01-01T00:01:00Z', 7])
})

test.each([
  [{ resultSourceMap: true }, 'source maps'],
  [{ variant: 'a' }, 'variants'],
])('rejects the option %o', (options, cause) =>
  expect(lake.client.fetch('1', {}, options)).rejects.toMatchObject(buildExpectedError(400, cause)),
)

test('accepts a long query by POST', async () => {
  const ids = [...Array.from({ length: 5000 }, (_, index) => `absent-${index}`), 'ann']
  expect(await lake.client.fetch('*[_id in $ids].name', { ids })).toEqual(['Ann'])
})

test.each([
  [400, 'GROQ query parse error', '*[_type =='],
  [400, 'nope', 'nope(1)'],
  [400, '$missing', '*[_id == $missing]'],
  [400, 'not implemented', 'geo::distance(1, 2)'],
  [400, 'nested', `${'('.repeat(20_000)}1${')'.repeat(20_000)}`],
  [413, 'characters at most', `"${'x'.repeat(300_001)}"`],
  [413, 'build strings', `{"a": "x"}${'{"a": a + a}'.repeat(40)}`],
  [413, 'build arrays', `{"a": [1]}${'{"a": [...a, ...a]}'.repeat(40)}`],
  [413, 'result is larger', `$rows[]{"a": "${'x'.repeat(100_000)}"}`],
])('rejects with status %i and a message containing "%s"', async (status, cause, query) => {
  const rows = Array(1000).fill({})
  await expect(lake.client.fetch(query, { rows })).rejects.toMatchObject(buildExpectedError(status, cause))
})

test('rejects an unknown perspective', async () => {
  const result = lake.client.fetch('*', {}, { perspective: ['summer'] })
  await expect(result).rejects.toMatchObject(buildExpectedError(400, 'Unknown perspective'))
})

test('a slow query times out without blocking writes or small reads', async () => {
  let isSettled = false
  const slowQuery = lake.client.fetch('$text match $pattern', {
    text: 'a'.repeat(200),
    pattern: `${'*a'.repeat(30)}b`,
  })
  const timeoutAssertion = expect(slowQuery.finally(() => (isSettled = true))).rejects.toMatchObject(
    buildExpectedError(400, 'time limit'),
  )
  for (const index of [1, 2, 3]) {
    await lake.client.patch('drafts-c').set({ n: index }).commit()
    expect(await lake.client.fetch('*[_id == "drafts-c"][0].n')).toBe(index)
  }
  expect(isSettled).toBe(false)
  await timeoutAssertion
  expect(await lake.client.fetch('count(*)')).toBe(7)
})
