import { expect, test } from 'vitest'
import { groupRoutes } from './route-groups'

const paths = { index: undefined, news: 'news', story: 'article/:id', other: 'api/*', missing: '*' }
const routes = {
  root: { path: '' },
  ...Object.fromEntries(Object.entries(paths).map(([id, path]) => [id, { path, parentId: 'root' }])),
}
const listRouteIds = groupRoutes({ routes, assets: { routes } }, (build) => Object.keys(build.routes))

test.each([
  ['/article/a?x=/news', ['root', 'index', 'story', 'missing']],
  ['/news?page=2', ['root', 'index', 'news', 'missing']],
  ['/?tip=1', ['root', 'index', 'missing']],
  ['/NEWS', Object.keys(routes)],
  ['/%6Eews', Object.keys(routes)],
])('%s is matched against %j', (path, expected) => {
  expect(listRouteIds(path)).toEqual(expected)
})
