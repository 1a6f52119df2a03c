import fc from 'fast-check'
import { expect, test } from 'vitest'
import { useLake } from '#lake/testing/test-lake'

const lake = useLake()

const id = fc.constantFrom('a', 'b', 'drafts.a')
const path = fc.constantFrom(
  ...[
    'n',
    'text',
    'text.x',
    'list',
    'list[0]',
    'list[-1]',
    'list[5]',
    'list[_key=="k"].n',
    'list[1:]',
    'list[*]',
  ],
  ...['..n', '[n,text]', '_id', '_type', '__proto__.x', 'constructor.prototype.x', '[', '@', '$'],
)
const value = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  id.map((_ref) => ({ _type: 'reference', _ref })),
  fc.constant([{ _key: 'k', n: 1 }, 2]),
)
const createPathRecordArbitrary = (valueArbitrary) =>
  fc.dictionary(path, valueArbitrary, { minKeys: 1, maxKeys: 2 })
const document = fc.record({
  _id: id,
  _type: fc.constant('note'),
  n: fc.integer(),
  text: value,
  list: fc.array(value, { maxLength: 2 }),
})
const operation = fc.oneof(
  fc.record({ set: createPathRecordArbitrary(value) }),
  fc.record({ setIfMissing: createPathRecordArbitrary(value) }),
  fc.record({ unset: fc.array(path, { maxLength: 2 }) }),
  fc.record({ inc: createPathRecordArbitrary(fc.constantFrom(1, 1e308)) }),
  fc.record({ diffMatchPatch: createPathRecordArbitrary(fc.constantFrom('@@ -0,0 +1 @@\n+a\n', '@@', '')) }),
  fc
    .tuple(fc.constantFrom('before', 'after', 'replace'), path, value)
    .map(([position, targetPath, item]) => ({ insert: { [position]: targetPath, items: [item] } })),
)
const patch = fc.tuple(id, operation).map(([id, change]) => ({ patch: { id, ...change } }))
const mutation = fc.oneof(
  { weight: 6, arbitrary: patch },
  { weight: 3, arbitrary: fc.record({ createOrReplace: document }) },
  { weight: 1, arbitrary: fc.record({ create: document }) },
  { weight: 1, arbitrary: fc.record({ delete: fc.record({ id }) }) },
)

test('any transaction is stored as its response reports, or is rejected and changes nothing', async () => {
  const fetchStoredDocuments = async () =>
    Object.fromEntries(
      (await lake.client.fetch('*')).map((storedDocument) => [storedDocument._id, storedDocument]),
    )
  const outcomes = new Set()
  let before = {}
  const atomicityProperty = fc.asyncProperty(
    fc.array(mutation, { minLength: 1, maxLength: 3 }),
    async (mutations) => {
      const init = { method: 'POST', body: JSON.stringify({ mutations }) }
      const response = await lake.request('/data/mutate/production?returnDocuments=true', init)
      const { results = [] } = await response.json()
      expect(response.status).toBeLessThan(500)
      outcomes.add(response.ok)
      const expected = {
        ...before,
        ...Object.fromEntries(
          results.map(({ id, operation, document }) => [id, operation === 'delete' ? undefined : document]),
        ),
      }
      expect((before = await fetchStoredDocuments())).toEqual(expected)
    },
  )
  await fc.assert(atomicityProperty, { seed: 8, numRuns: 100, endOnFailure: true })
  expect(outcomes.size).toBe(2)
})

test('brackets and quotes inside a string do not count towards the nesting depth', async () => {
  const text = `\\"${'['.repeat(100)}\\`
  expect(await lake.client.create({ _type: 'note', text, again: text })).toMatchObject({ text })
})
