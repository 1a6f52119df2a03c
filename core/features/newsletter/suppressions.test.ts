import { expect, test } from 'vitest'
import { advanceClock, createTestSite, startIssue } from '#core/features/audience/testing/test-site'
import { importSubscriberList } from '#core/imports/subscribers/import-list'
import { DAY } from '#core/lib/time'
import { countSubscribers } from './subscribers'
import { deactivateSubscribers, requestSubscription, unsubscribeByEmail } from './subscription'
import {
  findMassSuppression,
  listSuppressionDays,
  restoreRequestSchema,
  restoreSuppressedSubscribers,
} from './suppressions'

const getEmail = (index) => `r${index}@example.org`

test('restores suppressed subscribers by day or email, except those who unsubscribed or never confirmed', async () => {
  const site = await createTestSite()
  const { db } = site
  await startIssue(site, 10)
  await deactivateSubscribers(db, [getEmail(0)], 'suppressed')
  advanceClock(DAY)
  await requestSubscription(site, { email: 'pending@example.org' })
  await unsubscribeByEmail(db, getEmail(1))
  await deactivateSubscribers(
    db,
    ['pending@example.org', ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(getEmail)],
    'suppressed',
  )
  await unsubscribeByEmail(db, getEmail(2))
  await importSubscriberList(
    db,
    Buffer.from(`email,status\n${getEmail(3)},unsubscribed\nold@example.org,cleaned`),
    false,
  )

  const day = new Date().toISOString().slice(0, 10)
  expect(await listSuppressionDays(db)).toMatchObject([{ day, count: 6 }, { count: 1 }])
  expect(await findMassSuppression(db)).toEqual({ day, count: 6 })
  expect(await restoreSuppressedSubscribers(db, { day })).toBe(6)
  expect(await findMassSuppression(db)).toBeUndefined()
  for (const email of [getEmail(1), getEmail(2), getEmail(3), 'pending@example.org', 'old@example.org'])
    await expect(restoreSuppressedSubscribers(db, { email })).rejects.toMatchObject({ status: 409 })
  expect(restoreRequestSchema.safeParse({}).success).toBe(false)
  expect(await restoreSuppressedSubscribers(db, { email: getEmail(0) })).toBe(1)
  expect(await countSubscribers(db)).toEqual({ subscribed: 7, unsubscribed: 3, suppressed: 2, pending: 0 })
})
