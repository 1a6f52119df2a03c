import fc from 'fast-check'
import { DateTime, evaluateSync, parse } from 'groq-js'
import { expect, test } from 'vitest'
import { computeSortKey } from './sort-key'

const value = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.date({ noInvalidDate: true }).map((date) => new DateTime(date)),
  fc.constantFrom(0, -0, '', '\uffff', '😀', true, false, null, [], {}),
)

test('sort keys order values as GROQ does, including ties', () => {
  const property = fc.property(fc.array(value), (values) => {
    const rows = values.map((value, position) => ({ value, position, key: computeSortKey(value) }))
    const sortByField = (field) => evaluateSync(parse(`@ | order(${field}) [].position`), { root: rows }).data
    expect(sortByField('key')).toEqual(sortByField('value'))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
