import { readLeaderboards } from '#core/features/challenge/leaderboard'
import { parsePlayerIdentity } from '#core/features/challenge/session'
import type { RouteHandle } from '#core/lib/route-handle'
import { createApiHandler } from '#web/lib/api-handler.server'

export const handle: RouteHandle = { cache: 'none' }

export const loader = createApiHandler(({ params: { sessionId }, context: { site } }) =>
  readLeaderboards(site.db, site.content.now, sessionId && parsePlayerIdentity(sessionId).playerId),
)
