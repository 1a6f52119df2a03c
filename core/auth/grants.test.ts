import { evaluateSync, parse } from 'groq-js'
import { expect, test } from 'vitest'
import type { Role } from '#schemas/roles'
import { getRoleGrants } from './grants'

function canCreate(role: Role, root: object): boolean {
  return getRoleGrants(role).some(
    ({ filter, permissions }) =>
      permissions.includes('create') && evaluateSync(parse(filter), { root }).data === true,
  )
}

test.each([
  ['editor', 'article'],
  ['marketing', 'person'],
  ['writer', 'sanity.fileAsset'],
] as const)('the role %s cannot write system documents, even of type %s', (role, _type) => {
  expect(canCreate(role, { _id: 'ordinary', _type })).toBe(true)
  for (const document of [
    { _id: '_.releases.spring', _type },
    { _id: 'cybersafe.starter', _type },
    { _id: 'ordinary', _type: 'system.release' },
  ]) {
    expect([canCreate(role, document), canCreate('admin', document)]).toEqual([false, true])
  }
})
