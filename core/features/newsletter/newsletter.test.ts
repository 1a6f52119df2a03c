import { expect, test } from 'vitest'
import { erasePersonalData } from '#core/features/audience/erase'
import {
  advanceClock,
  createTestSite,
  deliverDueMail,
  TEST_ISSUE as ISSUE,
} from '#core/features/audience/testing/test-site'
import { receiveEnquiry } from '#core/features/enquiries/receive'
import { importSubscriberList } from '#core/imports/subscribers/import-list'
import { DAY, getIsoTimeAfter, HOUR } from '#core/lib/time'
import { getArchivePage } from './archive'
import { cancelIssue } from './cancel'
import { getSubscriberGrowth } from './growth'
import { listIssueProgress, scheduleIssue } from './issues'
import { processIssues } from './sending'
import { addSubscriber, countSubscribers, searchSubscribers } from './subscribers'
import {
  confirmSubscription,
  purgeUnconfirmedSubscribers,
  requestSubscription,
  unsubscribeByEmail,
} from './subscription'

const email = 'ann@example.org'
const runIssueJob = (site, exists = true) =>
  processIssues(site, async () => exists, new AbortController().signal)

async function requestConfirmationToken(site) {
  await requestSubscription(site, { email })
  return /confirm\/([\w-]+)/.exec((await deliverDueMail(site))[0].text)[1]
}

test('an unsubscribed address can resubscribe only with a new confirmation token', async () => {
  const site = await createTestSite()
  const oldToken = await requestConfirmationToken(site)
  await confirmSubscription(site.db, oldToken)
  await unsubscribeByEmail(site.db, email)
  const newToken = await requestConfirmationToken(site)
  await confirmSubscription(site.db, oldToken)
  expect(await countSubscribers(site.db)).toMatchObject({ subscribed: 0, unsubscribed: 1 })
  await confirmSubscription(site.db, newToken)
  expect(await countSubscribers(site.db)).toMatchObject({ subscribed: 1, unsubscribed: 0 })
})

test('an unconfirmed sign-up expires and is purged', async () => {
  const site = await createTestSite()
  const token = await requestConfirmationToken(site)
  advanceClock(8 * DAY)
  await confirmSubscription(site.db, token)
  await purgeUnconfirmedSubscribers(site.db)
  expect((await searchSubscribers(site.db, {})).total).toBe(0)
})

test('aliases of one mailbox share a daily rate limit', async () => {
  const site = await createTestSite()
  for (let tag = 0; tag < 10; tag += 1)
    await requestSubscription(site, { email: `${tag % 2 ? 'a.nn' : 'ann'}+${tag}@gmail.com` })
  expect(await deliverDueMail(site)).toHaveLength(4)
})

test('allows 300 sign-ups from one IP address, then rejects with 429', async () => {
  const site = await createTestSite()
  for (let index = 0; index < 300; index += 1)
    await requestSubscription(site, { email: `desk${index}@example.org` })
  await expect(requestSubscription(site, { email })).rejects.toMatchObject({ status: 429 })
  await requestSubscription({ ...site, client: '192.0.2.2' }, { email })
  expect((await countSubscribers(site.db)).pending).toBe(301)
})

test('erasure removes the email address from every table', async () => {
  const site = await createTestSite()
  await requestSubscription(site, { email })
  await receiveEnquiry(site, {
    email,
    firstName: 'A',
    lastName: 'B',
    inquiryType: 'other',
    subject: 'S',
    message: 'M',
  })
  await erasePersonalData(site.db, email)
  for (const { name } of await site.db.introspection.getTables())
    expect(
      JSON.stringify(
        await site.db
          .selectFrom(name as never)
          .selectAll()
          .execute(),
      ),
      name,
    ).not.toContain(email)
  expect(await deliverDueMail(site)).toEqual([])
})

test('a scheduled issue starts at its send time, and is public only after its first delivery', async () => {
  const site = await createTestSite()
  await addSubscriber(site.db, { email })
  await scheduleIssue(site, 'one', ISSUE, { at: getIsoTimeAfter(HOUR) })
  await runIssueJob(site)
  expect(await deliverDueMail(site)).toEqual([])
  advanceClock(HOUR)
  await runIssueJob(site)
  expect((await getArchivePage(site, 1)).issues).toEqual([])
  expect(await deliverDueMail(site)).toMatchObject([{ recipient: email, subject: 'Weekly' }])
  expect((await getArchivePage(site, 1)).issues).toMatchObject([{ title: 'Weekly' }])
})

test('a deleted or stopped issue sends no further messages', async () => {
  const site = await createTestSite()
  await addSubscriber(site.db, { email })
  await scheduleIssue(site, 'deleted', ISSUE, {})
  await runIssueJob(site, false)
  await scheduleIssue(site, 'stopped', ISSUE, {})
  await runIssueJob(site)
  await cancelIssue(site.db, 'stopped')
  expect(await deliverDueMail(site)).toEqual([])
  expect(await listIssueProgress(site.db)).toMatchObject([
    { id: 'stopped', state: 'stopped', sent: 0, leftOut: 1 },
  ])
})

test('interrupted queueing resumes from its cursor', async () => {
  const site = await createTestSite()
  await importSubscriberList(
    site.db,
    Buffer.from(Array.from({ length: 1_200 }, (_, index) => `r${index}@example.org`).join('\n')),
    false,
  )
  await scheduleIssue(site, 'one', ISSUE, {})
  await processIssues(site, async () => true, AbortSignal.abort())
  expect(await listIssueProgress(site.db)).toMatchObject([{ state: 'sending', waiting: 1_200 }])
  await runIssueJob(site)
  const recipients = (await deliverDueMail(site)).map(({ recipient }) => recipient)
  expect([recipients.length, new Set(recipients).size]).toEqual([1_200, 1_200])
})

test('getSubscriberGrowth counts subscribes and unsubscribes by day', async () => {
  const { db } = await createTestSite()
  await addSubscriber(db, { email })
  advanceClock(2 * DAY)
  await addSubscriber(db, { email: 'bob@example.org' })
  advanceClock(DAY)
  await unsubscribeByEmail(db, email)
  expect((await getSubscriberGrowth(db, 3)).map(({ total }) => total)).toEqual([1, 2, 1])
})

test('a search matches % and _ literally', async () => {
  const { db } = await createTestSite()
  for (const name of ['a_b', 'axb']) await addSubscriber(db, { email: `${name}@example.org` })
  expect((await searchSubscribers(db, { search: 'A_' })).total).toBe(1)
  expect((await searchSubscribers(db, { search: '%' })).total).toBe(0)
})
