import fc from 'fast-check'
import { applyPatch } from 'mendoza'
import { expect, test } from 'vitest'
import { diffDocuments } from './mendoza-diff'

const text = fc.array(fc.constantFrom('a long shared run', 'é', '😀', '😁', '𐐀', '中', ''), { maxLength: 5 })
const { fields } = fc.letrec((tie) => ({
  fields: fc.dictionary(fc.constantFrom('a', 'b', 'B', '10', '9'), tie('value'), { noNullPrototype: true }),
  keyed: fc.tuple(fc.constantFrom('k', 'l', 'm'), tie('fields')).map(([_key, rest]) => ({ _key, ...rest })),
  value: fc.oneof(
    { maxDepth: 3 },
    text.map((parts) => parts.join('')),
    fc.constantFrom(null, 0, 1, false),
    tie('fields'),
    fc.array(fc.oneof(tie('keyed'), tie('value')), { maxLength: 4 }),
  ),
}))

test('applying the patch between any two states produces the second', () => {
  const stateArbitrary = fc.option(fields, { nil: undefined })
  const property = fc.property(stateArbitrary, stateArbitrary, (from, to) => {
    expect(applyPatch(from ?? null, diffDocuments(from, to))).toEqual(to ?? null)
  })
  fc.assert(property, { seed: 7, numRuns: 600 })
})

test('a small edit and a moved block in a long body produce a small patch', () => {
  const buildBlock = (key, text) => ({ _key: `k${key}`, children: [{ _key: 's', text }] })
  const sentence = 'Patch early, and patch often. '.repeat(20)
  const body = Array.from({ length: 40 }, (_, key) => buildBlock(key, sentence))
  const editedBody = [body[39], ...body.slice(0, 39).with(20, buildBlock(20, `${sentence}Now.`))]
  const patch = diffDocuments({ _rev: 'a', body }, { _rev: 'b', body: editedBody })
  expect(applyPatch({ body }, patch)).toEqual({ body: editedBody })
  expect(JSON.stringify(patch).length).toBeLessThan(120)
})
