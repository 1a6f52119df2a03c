import { expect, test } from 'vitest'
import { findDocumentPath, findParent, hasDetailPage } from './document-paths'
import { documentTypes, getDocumentPermission, listTypesWithField, TYPE_NAMES } from './index'
import { getDateField, SCHEDULABLE_TYPES } from './scheduling'

test('admins publish every type, and a role that a declaration omits may not write', () => {
  expect(TYPE_NAMES.filter((type) => getDocumentPermission('admin', type) !== 'publish')).toEqual([])
  expect(getDocumentPermission('marketing', 'siteSettings')).toBe('publish')
  expect(getDocumentPermission('editor', 'siteSettings')).toBe('none')
})

test('the types that writers may draft are those with a readyForReview field', () => {
  expect(TYPE_NAMES.filter((type) => getDocumentPermission('writer', type) === 'draft')).toEqual(
    listTypesWithField('readyForReview'),
  )
})

test('every schedulable type has a date field, and no other type has', () => {
  expect(TYPE_NAMES.filter(getDateField)).toEqual(SCHEDULABLE_TYPES)
  expect(['article', 'lineup', 'upcomingInterview'].map(getDateField)).toEqual([
    'publishedAt',
    'startsAt',
    undefined,
  ])
})

test('every type in the sitemap or the search has a url', () => {
  const linkedTypes = TYPE_NAMES.filter((type) => documentTypes[type].sitemap || documentTypes[type].search)
  expect(linkedTypes.filter((type) => !documentTypes[type].url)).toEqual([])
})

test('every url.parent names a list of references to its type', () => {
  const childTypes = TYPE_NAMES.filter(findParent)
  expect(childTypes).toContain('lesson')
  for (const type of childTypes) {
    const parent = findParent(type)
    const field = documentTypes[parent.type].definition.fields.find(({ name }) => name === parent.field)
    expect(field.of[0].to).toEqual([{ type }])
  }
})

test.each([
  ['service', '/services/a%20b'],
  ['assessment', '/cyber-awareness?question=a%20b'],
  ['tool', '/resources/tools'],
  ['feedSource', undefined],
])('the path of a %s is %s', (type, expectedPath) => {
  expect(findDocumentPath(type, 'a b')).toBe(expectedPath)
})

test('a name that is not a type has no detail page', () => {
  expect(['post', 'constructor'].filter(hasDetailPage)).toEqual([])
})
