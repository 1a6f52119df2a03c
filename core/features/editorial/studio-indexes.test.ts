import { expect, test } from 'vitest'
import { isIndexedField } from '#lake/store/search-index'
import { getSchemaDefinition, TYPE_NAMES } from '#schemas/index'
import { REVIEW_QUEUE, SCHEDULED_QUEUE } from '#studio/publishing/queues'
import { STUDIO_INDEXES } from './studio-indexes'

test('every order of the article list has an index, and so has every queue', () => {
  const { orderings, fields } = getSchemaDefinition('article')
  for (const { field } of orderings.flatMap(({ by }) => by)) {
    const { type } = fields.find(({ name }) => name === field)
    expect(STUDIO_INDEXES).toContain(`${type === 'datetime' ? 'dateTime' : 'lower'}(${field})`)
  }
  for (const { filter } of [SCHEDULED_QUEUE, REVIEW_QUEUE])
    expect(STUDIO_INDEXES).toContain(/&& (.+) (?:==|>) /.exec(filter)[1])
})

test('no field has a name that the full-text index skips, which would make each search scan every document', () => {
  const listFieldNames = ({ fields = [], of = [] }) => [
    ...fields.map(({ name }) => name),
    ...[...fields, ...of].flatMap(listFieldNames),
  ]
  const names = TYPE_NAMES.map(getSchemaDefinition).flatMap(listFieldNames)
  expect(names).toContain('alt')
  expect(names.filter((name) => !isIndexedField(name, undefined))).toEqual([])
})
