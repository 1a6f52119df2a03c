import { Hono } from 'hono'
import { listQuestionStats } from '#core/features/challenge/answer-stats'
import { readStaffLeaderboards, setPlayerListed } from '#core/features/challenge/moderation'
import { requirePermission, type StaffEnv } from '#server/http/guard'
import type { Runtime } from '#server/runtime'

export function createChallengeApi({ db, getSiteContext, pages }: Runtime) {
  return new Hono<StaffEnv>()
    .basePath('/challenge')
    .use(requirePermission('challenge'))
    .get('/questions', async (c) => c.json(await listQuestionStats(getSiteContext().content, db)))
    .get('/leaderboard', async (c) => c.json(await readStaffLeaderboards(db, new Date())))
    .on(['DELETE', 'PUT'], '/leaderboard/:id', async (c) => {
      const isListed = c.req.method === 'PUT'
      await setPlayerListed(db, c.req.param('id'), isListed, new Date())
      pages.invalidate()
      return c.json({ listed: isListed })
    })
}
