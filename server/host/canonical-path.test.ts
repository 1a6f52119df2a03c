import { expect, test } from 'vitest'
import { findCanonicalPath } from './canonical-path'

const PATTERNS = ['', '*', 'news', 'article/:id', 'feed.xml', 'api/*', 'api/board/:sessionId?']
const routes = Object.fromEntries(PATTERNS.map((path) => [path, { path }]))

test.each([
  ['/news/', '/news'],
  ['/News', '/news'],
  ['/NEWS//', '/news'],
  ['/Feed.XML', '/feed.xml'],
  ['/Article/AbC%C3%A9/', '/article/AbC%C3%A9'],
  ['/api/board/', '/api/board'],
  ['/', undefined],
  ['/news', undefined],
  ['/article/AbC', undefined],
  ['/2020/01/Post/', undefined],
  ['//evil.example/', undefined],
  ['/api/Unknown/', undefined],
])('%s redirects to %s', (pathname, expected) => {
  expect(findCanonicalPath(routes, pathname)).toBe(expected)
})
