import { Hono } from 'hono'
import * as z from 'zod'
import { resolveHeldMail, retryFailedMail, summarizeOutbox } from '#core/email/outbox'
import { clearTestMailbox, findTestMail, listTestMail } from '#core/email/test-mailbox'
import { countPersonalData, erasePersonalData } from '#core/features/audience/erase'
import { emailAddressSchema } from '#core/lib/email-address'
import { AppError } from '#core/lib/errors'
import { DONE_RESPONSE_BODY } from '#server/http/body'
import { requirePermission, type StaffEnv } from '#server/http/guard'
import { validateJson } from '#server/http/validators'
import type { Runtime } from '#server/runtime'

const emailBodySchema = z.object({ email: emailAddressSchema })

function createMailApi({ db, getSiteContext }: Runtime) {
  return new Hono<StaffEnv>()
    .get('/', async (c) => c.json({ mailMode: getSiteContext().mailMode, ...(await summarizeOutbox(db)) }))
    .post('/held/:verdict{(?:send|discard)}', async (c) => {
      await resolveHeldMail(db, c.req.param('verdict') as 'send' | 'discard')
      return c.json(DONE_RESPONSE_BODY)
    })
    .post('/retry', async (c) => {
      await retryFailedMail(db)
      return c.json(DONE_RESPONSE_BODY)
    })
    .get('/test-mailbox', async (c) => c.json(await listTestMail(db)))
    .post('/test-mailbox/empty', async (c) => {
      await clearTestMailbox(db)
      return c.json(DONE_RESPONSE_BODY)
    })
    .get('/test-mailbox/:id', async (c) => {
      const message = await findTestMail(db, c.req.param('id'))
      if (!message) throw new AppError(404, 'not_found', 'This mail is no longer in the test mailbox.')
      return c.json(message)
    })
}

/** Email delivery, and the personal data of one email address across all features. */
export function createAudienceApi(runtime: Runtime) {
  const { db } = runtime
  return new Hono<StaffEnv>()
    .basePath('/audience')
    .use(requirePermission('audience'))
    .route('/mail', createMailApi(runtime))
    .post('/subscribers/holdings', validateJson(emailBodySchema), async (c) =>
      c.json(await countPersonalData(db, c.req.valid('json').email)),
    )
    .post('/subscribers/erase', validateJson(emailBodySchema), async (c) => {
      await erasePersonalData(db, c.req.valid('json').email)
      return c.json(DONE_RESPONSE_BODY)
    })
}
