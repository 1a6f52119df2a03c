import { expect, test } from 'vitest'
import { addPreviewParameters } from './parameters'

test.each([
  ['/article/a', '/article/a?preview-link=secret'],
  ['/news?page=2#list', '/news?page=2&preview-link=secret#list'],
  ['/news?preview-link=secret', '/news?preview-link=secret'],
  ['https://other.example/a', 'https://other.example/a'],
])('a previewed redirect to %s leads to %s', (location, expected) => {
  const query = new URLSearchParams('page=99&_data=root&preview-link=secret')
  expect(addPreviewParameters(location, query, 'https://news.example.com')).toBe(expected)
})
