import { Hono } from 'hono'
import {
  addEnquiryNote,
  getInboxPage,
  inboxQuerySchema,
  newNoteSchema,
  setEnquiryStatus,
  statusChangeSchema,
} from '#core/features/enquiries/inbox'
import { DONE_RESPONSE_BODY } from '#server/http/body'
import { requirePermission, type StaffEnv } from '#server/http/guard'
import { validateJson, validateQuery } from '#server/http/validators'
import type { Runtime } from '#server/runtime'

export function createEnquiriesApi({ db }: Runtime) {
  return new Hono<StaffEnv>()
    .basePath('/audience/enquiries')
    .use(requirePermission('audience'))
    .get('/', validateQuery(inboxQuerySchema), async (c) =>
      c.json(await getInboxPage(db, c.req.valid('query'))),
    )
    .post('/:id/status', validateJson(statusChangeSchema), async (c) => {
      await setEnquiryStatus(db, c.req.param('id'), c.req.valid('json'))
      return c.json(DONE_RESPONSE_BODY)
    })
    .post('/:id/notes', validateJson(newNoteSchema), async (c) => {
      await addEnquiryNote(db, c.req.param('id'), c.var.staff.name, c.req.valid('json'))
      return c.json(DONE_RESPONSE_BODY)
    })
}
