import { beforeEach, expect, test } from 'vitest'
import { openDatabase } from '#core/migrations/open-database'
import { useLake } from '#lake/testing/test-lake'
import { buildArticle, buildDocument, buildReference, getIsoTimeInDays } from '../../../e2e/support/documents'
import { publishDueDocuments, purgeCancelledSchedules } from './publish-due'
import { listSchedules } from './schedule-list'
import { cancelSchedule, schedulePublication } from './schedules'

// The lake is reached over HTTP with a token, as a hosted CMS is.
const lake = useLake()
const [FIRST_DATE, PUBLISH_AT, AFTER_DUE, MUCH_LATER] = [-5, 1, 2, 3].map(getIsoTimeInDays)
let db
beforeEach(async () => {
  db = await openDatabase(':memory:')
  await lake.client.delete({ query: '*' })
  return () => db.destroy()
})

const getContext = (now = new Date(), client = lake.client) => ({ db, client, now: new Date(now) })
const getDocument = (id) => lake.client.getDocument(id)
const listRows = () => db.selectFrom('publicationSchedules').selectAll().execute()

async function scheduleDraft(draft, role = 'editor') {
  const { _id, _rev } = await lake.client.createOrReplace(draft)
  return schedulePublication(getContext(), { documentId: _id.replace('drafts.', ''), revision: _rev, role })
}

async function runJob(now = AFTER_DUE, client = lake.client) {
  const errors = []
  await publishDueDocuments(getContext(now, client), new AbortController().signal, (error) =>
    errors.push(error),
  )
  return errors
}

async function scheduleUpdate() {
  await lake.client.create(buildArticle('a', { publishedAt: FIRST_DATE }))
  await scheduleDraft(buildArticle('drafts.a', { title: 'Updated', publishedAt: PUBLISH_AT }))
}

test.each([
  [buildArticle('drafts.a', { publishedAt: PUBLISH_AT, readyForReview: true })],
  [buildDocument('episode', 'drafts.a', { title: 'T', description: 'D', publishedAt: PUBLISH_AT })],
  [buildDocument('lineup', 'drafts.a', { title: 'T', startsAt: PUBLISH_AT })],
  [
    buildDocument('threatBriefing', 'drafts.a', {
      title: 'T',
      description: 'D',
      type: 'ransomware',
      severity: 'high',
      publishedAt: PUBLISH_AT,
    }),
  ],
])('a scheduled $_type is unpublished until its time', async (draft) => {
  await scheduleDraft(draft, 'admin')
  await runJob(new Date())
  expect(await lake.client.fetch('*', {}, { perspective: 'published' })).toEqual([])

  expect(await runJob(PUBLISH_AT)).toEqual([])
  const { readyForReview: _, ...content } = draft
  const [published, ...others] = await lake.client.fetch('*')
  expect(published).toMatchObject({ ...content, _id: 'a' })
  expect([published.readyForReview, published.scheduledFor, others, await listRows()]).toEqual([
    undefined,
    undefined,
    [],
    [],
  ])
})

test('a live article is unchanged until its update, which keeps its first date', async () => {
  await scheduleUpdate()
  expect(await getDocument('a')).toMatchObject({ title: 'Story a', publishedAt: FIRST_DATE })
  expect(await listSchedules(getContext())).toMatchObject([
    { id: 'a', isUpdate: true, hasLaterEdits: false, problem: undefined },
  ])
  await runJob()
  expect(await getDocument('a')).toMatchObject({ title: 'Updated', publishedAt: FIRST_DATE })
})

test('a live line-up takes its new start date at that time', async () => {
  await lake.client.create(buildDocument('lineup', 'a', { title: 'Old', startsAt: FIRST_DATE }))
  await scheduleDraft(
    buildDocument('lineup', 'drafts.a', { title: 'New', startsAt: PUBLISH_AT }),
    'marketing',
  )
  expect(await getDocument('a')).toMatchObject({ startsAt: FIRST_DATE })
  await runJob()
  expect(await getDocument('a')).toMatchObject({ title: 'New', startsAt: PUBLISH_AT })
})

test('scheduling a future-dated published article unpublishes it until its time', async () => {
  await scheduleDraft(buildArticle('a', { publishedAt: PUBLISH_AT }))
  expect(await getDocument('a')).toBeUndefined()
  await runJob()
  expect(await lake.client.fetch('*{_id, publishedAt}')).toEqual([{ _id: 'a', publishedAt: PUBLISH_AT }])
})

test('a writer’s later edit stays a draft, with the first date', async () => {
  await scheduleUpdate()
  await lake.as('writer').patch('drafts.a').set({ title: 'Unapproved' }).commit()
  expect(await listSchedules(getContext())).toMatchObject([{ hasLaterEdits: true }])
  await runJob()
  expect(await lake.client.fetch('* | order(_id) {_id, title, publishedAt, scheduledFor}')).toEqual([
    { _id: 'a', title: 'Updated', publishedAt: FIRST_DATE, scheduledFor: null },
    { _id: 'drafts.a', title: 'Unapproved', publishedAt: FIRST_DATE, scheduledFor: null },
  ])
})

test.each(['writer', 'marketing'])(
  'the %s role can neither schedule an article nor forge a schedule',
  async (role) => {
    const draft = buildArticle('drafts.a', { publishedAt: PUBLISH_AT, scheduledFor: PUBLISH_AT })
    await expect(scheduleDraft(draft, role)).rejects.toMatchObject({ status: 403 })
    await expect(cancelSchedule(getContext(), { documentId: 'a', role })).rejects.toMatchObject({
      status: 403,
    })
    await runJob()
    expect([await getDocument('a'), await listSchedules(getContext())]).toEqual([undefined, []])
  },
)

test('a stale revision, a past date, an invalid draft and an undated type are rejected', async () => {
  await expect(scheduleDraft(buildArticle('drafts.a', { publishedAt: FIRST_DATE }))).rejects.toThrow(
    'in the future',
  )
  await expect(
    scheduleDraft(buildArticle('drafts.a', { publishedAt: PUBLISH_AT, title: '' })),
  ).rejects.toThrow('title')
  await expect(scheduleDraft(buildDocument('author', 'drafts.b', { name: 'N' }))).rejects.toThrow(
    'in the future',
  )
  await expect(
    schedulePublication(getContext(), { documentId: 'a', revision: 'old', role: 'editor' }),
  ).rejects.toMatchObject({ status: 409 })
  expect(await listRows()).toEqual([])
})

test.each([
  ['a redaction', () => lake.client.patch('a').set({ title: 'Redacted' }).commit(), 'Redacted'],
  ['a takedown', () => lake.client.delete('a'), undefined],
])('a schedule does not undo %s, and is reported', async (_, changePublished, expectedTitle) => {
  await scheduleUpdate()
  await changePublished()
  await runJob()
  expect((await getDocument('a'))?.title).toBe(expectedTitle)
  expect(await listSchedules(getContext())).toMatchObject([
    { problem: expect.stringContaining('changed or taken down') },
  ])
})

test('cancelling keeps the edits and restores the first date', async () => {
  await scheduleUpdate()
  await cancelSchedule(getContext(), { documentId: 'a', role: 'editor' })
  expect([await getDocument('drafts.a'), await listRows()]).toMatchObject([
    { title: 'Updated', publishedAt: FIRST_DATE },
    [],
  ])
})

test('a discarded draft ends its schedule, even if a new draft follows', async () => {
  await scheduleUpdate()
  await lake.client.createOrReplace(buildArticle('drafts.a', { publishedAt: PUBLISH_AT }))
  await runJob()
  expect([(await getDocument('a')).title, await listRows()]).toEqual(['Story a', []])
})

test('the snapshot of a deleted article is purged before its time', async () => {
  for (const id of ['drafts.a', 'drafts.b'])
    await scheduleDraft(buildArticle(id, { publishedAt: PUBLISH_AT }))
  await lake.client.delete('drafts.a')
  await purgeCancelledSchedules(getContext())
  expect(await listRows()).toMatchObject([{ documentId: 'b' }])
})

test('rescheduling replaces the time and the version', async () => {
  await scheduleUpdate()
  await scheduleDraft(buildArticle('drafts.a', { title: 'Postponed', publishedAt: MUCH_LATER }))
  await runJob()
  expect((await getDocument('a')).title).toBe('Story a')
  await runJob(MUCH_LATER)
  expect(await getDocument('a')).toMatchObject({ title: 'Postponed', publishedAt: FIRST_DATE })
})

test('two nodes that run the job at once publish once', async () => {
  await scheduleUpdate()
  await Promise.all([runJob(), runJob()])
  expect([await lake.client.fetch('*.title'), await listRows()]).toEqual([['Updated'], []])
})

test('a rejected publication is reported, delays no other, and is retried', async () => {
  const author = { ...buildReference('ann'), _weak: true, _strengthenOnPublish: { type: 'author' } }
  await scheduleDraft(buildArticle('drafts.a', { publishedAt: PUBLISH_AT, author }))
  await scheduleDraft(buildArticle('drafts.b', { publishedAt: PUBLISH_AT }))
  expect(await runJob()).toHaveLength(1)
  expect(await listSchedules(getContext())).toMatchObject([
    { id: 'a', problem: expect.stringContaining('"ann"') },
  ])
  await lake.client.create(buildDocument('author', 'ann', { name: 'Ann' }))
  await runJob(MUCH_LATER)
  expect((await getDocument('a')).author).toEqual(buildReference('ann'))
})

test('a schedule survives a CMS that rejects the token', async () => {
  await scheduleUpdate()
  expect(await runJob(AFTER_DUE, lake.as('revoked'))).toHaveLength(1)
  await runJob(MUCH_LATER)
  expect((await getDocument('a')).title).toBe('Updated')
})
