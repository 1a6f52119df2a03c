import { Hono } from 'hono'
import {
  listModerationItems,
  moderationQuerySchema,
  moderationSchema,
  updateItemModeration,
} from '#core/features/feeds/moderation'
import { requirePermission, type StaffEnv } from '#server/http/guard'
import { validateJson, validateQuery } from '#server/http/validators'
import type { Runtime } from '#server/runtime'

export function createFeedsApi({ db, catalog }: Runtime) {
  return new Hono<StaffEnv>()
    .basePath('/feed-items')
    .use(requirePermission('feeds'))
    .get('/', validateQuery(moderationQuerySchema), async (c) =>
      c.json(await listModerationItems(db, catalog, c.req.valid('query'))),
    )
    .patch('/:id', validateJson(moderationSchema), async (c) => {
      await updateItemModeration(db, c.req.param('id'), c.req.valid('json'))
      return c.json({ saved: true })
    })
}
