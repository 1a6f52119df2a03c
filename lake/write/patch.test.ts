import { Patch } from '@sanity/client'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyOperations } from './patch'

const PROPERTY_OPTIONS = { seed: 8, numRuns: 500 }
const listArbitrary = fc.uniqueArray(fc.nat(99), { maxLength: 5 })
const indexArbitrary = fc.integer({ min: -7, max: 7 })
const optionalIndexArbitrary = fc.option(indexArbitrary, { nil: undefined })

function applyPatch(fields: object, patch: Patch): Record<string, unknown> {
  const { id: _id, ...operations } = patch.serialize() as { id: string }
  return applyOperations({ _id, _type: 'note', ...fields }, operations)
}

test('splice equals Array.prototype.splice, unless the client dropped its deleteCount', () => {
  const itemsArbitrary = fc.option(fc.array(fc.constantFrom('v', ['w']), { maxLength: 2 }), {
    nil: undefined,
  })
  const property = fc.property(
    listArbitrary,
    indexArbitrary,
    optionalIndexArbitrary,
    itemsArbitrary,
    (tags, start, deleteCount, addedItems) => {
      const applySplice = () =>
        applyPatch(
          { rows: [{ _key: 'a]:', tags }] },
          new Patch('a').splice('rows[_key=="a]:"].tags', start, deleteCount, addedItems),
        )
      // For the client, a deleteCount of -1 is the same as none.
      const deletesAll = deleteCount === undefined || deleteCount === -1
      if (start < 0 && !deletesAll) return void expect(applySplice).toThrow('ambiguous')
      const expected: unknown[] = [...tags]
      expected.splice(start, deletesAll ? Infinity : deleteCount, ...(addedItems ?? []))
      expect(applySplice().rows).toEqual([{ _key: 'a]:', tags: expected }])
    },
  )
  fc.assert(property, PROPERTY_OPTIONS)
})

test('insert before or after an index clamps it to the array', () => {
  const property = fc.property(
    listArbitrary,
    indexArbitrary,
    fc.constantFrom('before', 'after'),
    (tags, target, position) => {
      const offset = (target < 0 ? tags.length + target : target) + (position === 'after' ? 1 : 0)
      const expected = tags.toSpliced(Math.max(offset, 0), 0, 100)
      expect(applyPatch({ tags }, new Patch('a').insert(position, `tags[${target}]`, [100])).tags).toEqual(
        expected,
      )
    },
  )
  fc.assert(property, PROPERTY_OPTIONS)
})

test('outside insert, a range selects the items of Array.prototype.slice, once each', () => {
  const property = fc.property(
    listArbitrary,
    optionalIndexArbitrary,
    optionalIndexArbitrary,
    (tags, start, end) => {
      const range = `[${start ?? ''}:${end ?? ''}]`
      const selected = tags.slice(start, end)
      expect(applyPatch({ tags }, new Patch('a').unset([`tags${range}`])).tags).toEqual(
        tags.filter((tag) => !selected.includes(tag)),
      )
      if (selected.length === 0) return
      const rows = tags.map((count) => ({ count }))
      expect(applyPatch({ rows }, new Patch('a').inc({ [`rows${range}.count`]: 1 })).rows).toEqual(
        tags.map((tag) => ({ count: selected.includes(tag) ? tag + 1 : tag })),
      )
    },
  )
  fc.assert(property, PROPERTY_OPTIONS)
})

test('a path traverses negative indexes and quoted names', () => {
  const patch = new Patch('a').set({ "['a-b'][-1].title": 'Last' }).append("['a-b'][-2].tags", ['x'])
  expect(applyPatch({ 'a-b': [{ tags: [] }, {}] }, patch)['a-b']).toEqual([
    { tags: ['x'] },
    { title: 'Last' },
  ])
})
