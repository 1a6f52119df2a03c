import { erasePlayer, readPlayer } from '#core/features/challenge/players'
import { computeScore } from '#core/features/challenge/score'
import { parsePlayerIdentity } from '#core/features/challenge/session'
import type { RouteHandle } from '#core/lib/route-handle'
import { createApiHandler } from '#web/lib/api-handler.server'
import { getSearchParams } from '#web/lib/query-string'

export const handle: RouteHandle = { cache: 'none' }

export const loader = createApiHandler(async ({ request, params, context: { site } }) => {
  const { playerId, timeZone } = parsePlayerIdentity(
    params.sessionId,
    getSearchParams(request).get('timeZone'),
  )
  return computeScore(site.content, await readPlayer(site.db, playerId, site.content.now), timeZone)
})

export const action = createApiHandler(async ({ request, params, context: { site } }) => {
  if (request.method !== 'DELETE') return new Response(null, { status: 405 })
  await erasePlayer(site.db, parsePlayerIdentity(params.sessionId).playerId)
  return { erased: true }
})
