import { listUnlocks } from '#core/features/challenge/players'
import { parsePlayerIdentity } from '#core/features/challenge/session'
import type { RouteHandle } from '#core/lib/route-handle'
import { createApiHandler } from '#web/lib/api-handler.server'

export const handle: RouteHandle = { cache: 'none' }

export const loader = createApiHandler(({ params, context: { site } }) =>
  listUnlocks(site.db, parsePlayerIdentity(params.sessionId).playerId),
)
