import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import { Hono } from 'hono'
import { createValidationError } from '#lake/errors'
import { assertPermitted } from '#lake/events/connections'
import { serveEvents } from '#lake/events/server-sent-events'
import { DATASET_NAME, isDocumentId } from '#lake/ids'
import {
  parseListParam,
  readRequestBody,
  sendJobResult,
  type LakeContext,
  type LakeEnv,
  type LakeServices,
} from './context'
import { createExportStream } from './export-stream'

function parseDocumentIds(context: LakeContext): string[] {
  const ids = parseListParam(context, 'ids')
  const invalidId = ids.find((id) => !isDocumentId(id))
  if (invalidId !== undefined) throw createValidationError(`"${invalidId}" is not a valid document id`)
  return ids
}

export function createDataRoutes(services: LakeServices): Hono<LakeEnv> {
  const { writer, readers, streams } = services
  const routes = new Hono<LakeEnv>()

  routes.on(['GET', 'POST'], `/query/${DATASET_NAME}`, async (c) => {
    const body = c.req.method === 'POST' ? await readRequestBody(c) : undefined
    const apiVersion = c.req.param('version')?.slice(1) ?? ''
    return sendJobResult(
      c,
      readers.query({ userId: c.var.session.caller.id, apiVersion, search: c.req.query(), body }),
    )
  })

  routes.get(`/doc/${DATASET_NAME}/:ids`, (c) =>
    sendJobResult(c, readers.read('documents', { ids: parseDocumentIds(c), search: c.req.query() })),
  )

  routes.get(`/export/${DATASET_NAME}`, (c) =>
    c.body(createExportStream(services, c.req.query()), 200, {
      'content-type': 'application/x-ndjson; charset=utf-8',
    }),
  )

  for (const [path, jobName] of [
    ['mutate', 'mutations'],
    ['actions', 'actions'],
  ] as const) {
    routes.post(`/${path}/${DATASET_NAME}`, async (c) =>
      sendJobResult(
        c,
        writer.run(jobName, {
          caller: c.var.session.caller,
          search: c.req.query(),
          body: await readRequestBody(c),
        }),
      ),
    )
  }

  routes.on('GET', [`/listen/${DATASET_NAME}`, `/live/events/${DATASET_NAME}`], async (c) => {
    if (c.req.method === 'HEAD') return c.body(null)
    await serveEvents(streams, c.var.session, c.req.url, c.env.outgoing)
    return RESPONSE_ALREADY_SENT
  })

  routes.use('/history/*', (c, next) => {
    assertPermitted(c.var.session.caller, 'history')
    return next()
  })
  routes.get(`/history/${DATASET_NAME}/transactions/:ids`, (c) =>
    sendJobResult(
      c,
      readers.read('transactionLog', { ids: parseDocumentIds(c), search: c.req.query() }),
      'application/x-ndjson',
    ),
  )
  routes.get(`/history/${DATASET_NAME}/documents/:ids`, (c) =>
    sendJobResult(c, readers.read('pastDocuments', { ids: parseDocumentIds(c), search: c.req.query() })),
  )

  // This endpoint lists references from other datasets, and there are none.
  routes.get(`/references/${DATASET_NAME}/documents/:id/to`, (c) => c.json({ totalCount: 0, references: [] }))

  return routes
}
