import { expect, test } from 'vitest'
import { toParser, withDefault } from './field'
import { defineBooleanField } from './scalars'

test('the outer of two defaults applies to an empty field, and preserves an explicit value', () => {
  const parser = toParser({ enabled: withDefault(defineBooleanField('Switched on'), true) })
  const documents = [{}, { enabled: null }, { enabled: false }]
  expect(documents.map((document) => parser.parse(document).enabled)).toEqual([true, true, false])
})
