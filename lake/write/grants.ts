import type { ExprNode } from 'groq-js'
import { LRUCache } from 'lru-cache'
import { createForbiddenError } from '#lake/errors'
import { evaluateNode } from '#lake/query/evaluation'
import { parseQuery } from '#lake/query/parse-query'
import type { Caller, LakeDocument, Permission } from '#lake/types'
import type { DocumentChange } from './transaction'

const filterCache = new LRUCache<string, ExprNode>({ max: 200, memoMethod: (filter) => parseQuery(filter) })

function isGranted(caller: Caller, permission: Permission, document: LakeDocument): boolean {
  return caller.grants.some(
    ({ filter, permissions }) =>
      permissions.includes(permission) &&
      evaluateNode(filterCache.memo(filter), { root: document, identity: caller.id }) === true,
  )
}

/**
 * Checks both `before` and `after`. Otherwise a replacement could turn a protected document into one that the caller
 * may write.
 */
export function assertGranted(caller: Caller, { id, before, after }: DocumentChange): void {
  const permission = before ? 'update' : 'create'
  if ([before, after].some((state) => state && !isGranted(caller, permission, state))) {
    throw createForbiddenError(
      `Insufficient permissions: ${caller.role.name} may not ${after ? permission : 'delete'} "${id}"`,
    )
  }
}
