import { Readable } from 'node:stream'
import { Hono } from 'hono'
import { createMiddleware } from 'hono/factory'
import * as z from 'zod'
import {
  articleRemovalSchema,
  issueVisibilitySchema,
  listVisibleIssueArticles,
  removeIssueArticle,
  setIssueHidden,
} from '#core/features/newsletter/archive'
import { cancelIssue } from '#core/features/newsletter/cancel'
import { getSubscriberGrowth } from '#core/features/newsletter/growth'
import {
  createWeeklyIssueDraft,
  loadIssueFields,
  type IssueFields,
} from '#core/features/newsletter/issue-snapshot'
import {
  buildIssuePreview,
  listIssueProgress,
  scheduleIssue,
  sendRequestSchema,
  sendTestIssue,
  testRecipientSchema,
} from '#core/features/newsletter/issues'
import {
  addSubscriber,
  countSubscribers,
  newSubscriberSchema,
  searchSubscribers,
  subscriberQuerySchema,
} from '#core/features/newsletter/subscribers'
import { unsubscribeByEmail } from '#core/features/newsletter/subscription'
import {
  listSuppressionDays,
  restoreRequestSchema,
  restoreSuppressedSubscribers,
} from '#core/features/newsletter/suppressions'
import { createFileTooLargeError, MAX_SUBSCRIBER_FILE_BYTES } from '#core/imports/subscribers/importer'
import { emailAddressSchema } from '#core/lib/email-address'
import { parsePageNumber } from '#core/lib/paging'
import { DONE_RESPONSE_BODY, readLimitedBody } from '#server/http/body'
import { requirePermission, type StaffEnv } from '#server/http/guard'
import { validateJson, validateQuery } from '#server/http/validators'
import type { Runtime } from '#server/runtime'

/** The id may not contain a dot, or an issue could be sent again under its draft's id. */
const ISSUE_PATH = '/:id{[\\w-]+}'

const issueListQuerySchema = z.object({ page: z.string().default('1').transform(parsePageNumber) })

function createIssuesApi({ db, getSiteContext, cms: { client } }: Runtime) {
  const loadIssue = createMiddleware<{ Variables: { issue: IssueFields } }, '/:id'>(async (c, next) => {
    c.set('issue', await loadIssueFields(client, c.req.param('id')))
    await next()
  })

  return new Hono<StaffEnv>()
    .get('/', validateQuery(issueListQuerySchema), async (c) =>
      c.json(await listIssueProgress(db, undefined, c.req.valid('query').page)),
    )
    .post('/from-this-week', async (c) =>
      c.json({ id: await createWeeklyIssueDraft(client, getSiteContext().content) }, 201),
    )
    .get(`${ISSUE_PATH}/progress`, async (c) =>
      c.json((await listIssueProgress(db, c.req.param('id')))[0] ?? null),
    )
    .get(`${ISSUE_PATH}/preview`, loadIssue, async (c) =>
      c.json(await buildIssuePreview(getSiteContext(), c.var.issue)),
    )
    .post(`${ISSUE_PATH}/test`, loadIssue, validateJson(testRecipientSchema), async (c) => {
      await sendTestIssue(getSiteContext(), c.var.issue, c.req.valid('json'))
      return c.json(DONE_RESPONSE_BODY)
    })
    .post(`${ISSUE_PATH}/send`, loadIssue, validateJson(sendRequestSchema), async (c) => {
      await scheduleIssue(getSiteContext(), c.req.param('id'), c.var.issue, c.req.valid('json'))
      return c.json(DONE_RESPONSE_BODY)
    })
    .post(`${ISSUE_PATH}/archive`, validateJson(issueVisibilitySchema), async (c) => {
      await setIssueHidden(getSiteContext(), c.req.param('id'), c.req.valid('json'))
      return c.json(DONE_RESPONSE_BODY)
    })
    .get(`${ISSUE_PATH}/stories`, async (c) =>
      c.json(await listVisibleIssueArticles(getSiteContext(), c.req.param('id'))),
    )
    .post(`${ISSUE_PATH}/stories/remove`, validateJson(articleRemovalSchema), async (c) => {
      await removeIssueArticle(getSiteContext(), c.req.param('id'), c.req.valid('json'))
      return c.json(DONE_RESPONSE_BODY)
    })
    .post(`${ISSUE_PATH}/cancel`, async (c) => {
      await cancelIssue(db, c.req.param('id'))
      return c.json(DONE_RESPONSE_BODY)
    })
}

const growthQuerySchema = z.object({ days: z.coerce.number<string>().int().min(2).max(1_100).default(90) })
const importQuerySchema = z.object({
  dryRun: z.stringbool('Use true or false.').default(false),
  name: z.string().max(300).optional(),
})

const unsubscribeBodySchema = z.object({ email: emailAddressSchema })

function createSubscribersApi({ db }: Runtime) {
  return new Hono<StaffEnv>()
    .get('/', validateQuery(subscriberQuerySchema), async (c) =>
      c.json(await searchSubscribers(db, c.req.valid('query'))),
    )
    .get('/growth', validateQuery(growthQuerySchema), async (c) => {
      const { days } = c.req.valid('query')
      return c.json({ counts: await countSubscribers(db), days: await getSubscriberGrowth(db, days) })
    })
    .get('/export.csv', async (c) => {
      const { exportSubscribers } = await import('#core/features/newsletter/export')
      const csv = Readable.toWeb(Readable.from(exportSubscribers(db), { objectMode: false }))
      return c.body(csv as ReadableStream, 200, {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': 'attachment; filename="subscribers.csv"',
      })
    })
    .post('/', validateJson(newSubscriberSchema), async (c) => {
      await addSubscriber(db, c.req.valid('json'))
      return c.json(DONE_RESPONSE_BODY, 201)
    })
    .post('/unsubscribe', validateJson(unsubscribeBodySchema), async (c) => {
      await unsubscribeByEmail(db, c.req.valid('json').email)
      return c.json(DONE_RESPONSE_BODY)
    })
    .get('/suppressed', async (c) => c.json(await listSuppressionDays(db)))
    .post('/restore', requirePermission('suppressions'), validateJson(restoreRequestSchema), async (c) =>
      c.json({ restoredCount: await restoreSuppressedSubscribers(db, c.req.valid('json')) }),
    )
    .post('/import', validateQuery(importQuerySchema), async (c) => {
      const { dryRun, name } = c.req.valid('query')
      const { importSubscriberList: importList } = await import('#core/imports/subscribers/import-list')
      return c.json(
        await importList(
          db,
          await readLimitedBody(c, MAX_SUBSCRIBER_FILE_BYTES, createFileTooLargeError()),
          dryRun,
          name,
        ),
      )
    })
}

export function createNewsletterApi(runtime: Runtime) {
  return new Hono<StaffEnv>()
    .basePath('/audience')
    .use(requirePermission('audience'))
    .route('/issues', createIssuesApi(runtime))
    .route('/subscribers', createSubscribersApi(runtime))
}
