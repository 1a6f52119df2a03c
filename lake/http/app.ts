import { Hono } from 'hono'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { receiveUpload } from '#lake/assets/upload'
import { createNotFoundError, LakeError, toLakeError } from '#lake/errors'
import { assertPermitted } from '#lake/events/connections'
import { createChannelErrorResponse } from '#lake/events/server-sent-events'
import { DATASET_NAME } from '#lake/ids'
import { createAssetRoutes } from './asset-routes'
import { sendJobResult, type LakeEnv, type LakeServices } from './context'
import { createDataRoutes } from './data-routes'
import { createProjectRoutes } from './project-routes'

const API_PATH_PREFIX = '/:version{v[^/]+}'

const LIVE_EVENTS_TOKEN_ERROR = new LakeError(
  401,
  'unauthorizedError',
  'The dataset is private, and live.events() sends its token only with includeDrafts: true',
)

export function createApp(services: LakeServices): Hono<LakeEnv> {
  const { options, connections, writer } = services
  const app = new Hono<LakeEnv>().basePath('/lake')

  app.use((c, next) => {
    c.env.outgoing.setHeader('cache-control', 'no-store')
    c.env.outgoing.setHeader('x-content-type-options', 'nosniff')
    return next()
  })

  app.route('/', createAssetRoutes(services))
  app.on('GET', [`${API_PATH_PREFIX}/ping`, `${API_PATH_PREFIX}/data/ping/${DATASET_NAME}`], (c) =>
    c.json({}),
  )

  // All routes below require authentication.
  app.use(async (c, next) => {
    c.set('session', await connections.authenticate(c.env.incoming.headers))
    await next()
  })

  app.route(`${API_PATH_PREFIX}/data`, createDataRoutes(services))
  app.route(API_PATH_PREFIX, createProjectRoutes(services))
  for (const kind of ['image', 'file'] as const) {
    app.post(`${API_PATH_PREFIX}/assets/${kind}s/${DATASET_NAME}`, (c) => {
      const { caller } = c.var.session
      assertPermitted(caller, 'create')
      const upload = { kind, request: c.env.incoming, search: c.req.query(), directory: options.directory }
      return sendJobResult(
        c,
        receiveUpload(upload, (asset) => writer.run('upload', { caller, ...asset })),
      )
    })
  }

  app.notFound((c) =>
    c.json(createNotFoundError(`There is nothing at ${c.req.method} ${c.req.path}`).toJSON(), 404),
  )
  app.onError((error, c) => {
    const lakeError = toLakeError(error, options.onError)
    if (c.req.header('accept') === 'text/event-stream') {
      const { status } = lakeError.info
      if (status === 400 || status === 413) return createChannelErrorResponse(lakeError)
      if (status === 401 && c.req.path.includes('/live/events/') && !c.req.query('includeDrafts'))
        return createChannelErrorResponse(LIVE_EVENTS_TOKEN_ERROR)
    }
    return c.json(lakeError.toJSON(), lakeError.info.status as ContentfulStatusCode)
  })
  return app
}
