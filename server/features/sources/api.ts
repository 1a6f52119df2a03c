import { Hono } from 'hono'
import { getEnabledSource, listSourceStatuses } from '#core/features/sources/status'
import { fetchSource } from '#core/imports/sources/fetch-source'
import { createFetcher } from '#server/fetcher'
import { requirePermission, type StaffEnv } from '#server/http/guard'
import type { Runtime } from '#server/runtime'

export function createSourcesApi({ db, catalog, settings }: Runtime) {
  return new Hono<StaffEnv>()
    .basePath('/sources')
    .use(requirePermission('sources'))
    .get('/', async (c) =>
      c.json({ fetching: settings.SOURCES === 'on', sources: await listSourceStatuses(db, catalog) }),
    )
    .post('/:id/fetch', async (c) => {
      const source = getEnabledSource(catalog, c.req.param('id'))
      const { result, detail } = await fetchSource(createFetcher(db, settings), source)
      return c.json({ result, detail })
    })
}
