import { expect, test } from 'vitest'
import { advanceClock, createTestSite } from '#core/features/audience/testing/test-site'
import { receiveEnquiry } from '#core/features/enquiries/receive'
import { requestGuide } from '#core/features/hygiene/guide-request'
import { requestSubscription } from '#core/features/newsletter/subscription'
import { DAY, MINUTE } from '#core/lib/time'
import { listDueMail, summarizeOutbox } from './outbox'
import { deliverableEmailSchema } from './public-form'

test.each([
  'jane..doe@example.com',
  '.jane@example.com',
  'jane.@example.com',
  `${'j'.repeat(65)}@example.com`,
])('every form rejects %s', async (email) => {
  const site = await createTestSite()
  const input = {
    email,
    score: 1,
    firstName: 'A',
    lastName: 'B',
    inquiryType: 'other',
    subject: 'S',
    message: 'M',
  }
  for (const submitForm of [requestSubscription, requestGuide, receiveEnquiry])
    await expect(submitForm(site, input)).rejects.toMatchObject({ fields: { email: expect.any(String) } })
})

test.each(["o'neil+news@example.co.uk", 'j.a.n.e@xn--bcher-kva.example'])('%s is accepted', (email) => {
  expect(deliverableEmailSchema.parse(email)).toBe(email)
})

async function listDueScores({ db }) {
  return (await listDueMail(db, 'smtp', 100)).map(({ details }) => JSON.parse(details).score).sort()
}

test('sends the latest of several requested guides when the rate limit allows, and returns the delay', async () => {
  const site = await createTestSite()
  const requestWithScore = (score) => requestGuide(site, { email: 'ann@example.org', score })
  expect(await requestWithScore(10)).toEqual({ accepted: true, mail: 'smtp' })
  advanceClock(5 * MINUTE)
  expect(await requestWithScore(20)).toMatchObject({ delayMinutes: 10 })
  expect(await requestWithScore(30)).toMatchObject({ delayMinutes: 10 })
  expect(await listDueScores(site)).toEqual([10])
  expect(await summarizeOutbox(site.db)).toMatchObject({ waiting: 1 })
  advanceClock(10 * MINUTE)
  expect(await listDueScores(site)).toEqual([10, 30])
  expect(await requestWithScore(40)).toMatchObject({ delayMinutes: 15 })
})

test('aliases of one mailbox get four guides a day, and the latest one on the next day', async () => {
  const site = await createTestSite()
  for (let score = 0; score < 10; score += 1)
    await requestGuide(site, { email: `ann+${score}@example.org`, score })
  expect(await listDueScores(site)).toEqual([0, 1, 2, 3])
  advanceClock(DAY)
  expect(await listDueScores(site)).toEqual([0, 1, 2, 3, 9])
})
