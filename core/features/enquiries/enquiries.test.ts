import { expect, test } from 'vitest'
import { createTestMailboxTransport } from '#core/email/test-mailbox'
import { countPersonalData } from '#core/features/audience/erase'
import { advanceClock, createTestSite, deliverDueMail } from '#core/features/audience/testing/test-site'
import { DAY, HOUR } from '#core/lib/time'
import { getInboxPage, purgeEnquiries, setEnquiryStatus } from './inbox'
import { receiveEnquiry } from './receive'

const FORM = {
  firstName: 'A',
  lastName: 'B',
  email: 'a@example.org',
  inquiryType: 'general',
  subject: 'S',
  message: 'M',
}

test('an enquiry is overdue after its promised response time, until it is closed', async () => {
  const site = await createTestSite()
  await receiveEnquiry(site, { ...FORM, subject: 'general' })
  await receiveEnquiry(site, { ...FORM, subject: 'support', inquiryType: 'platform-support' })
  await receiveEnquiry(site, { ...FORM, subject: 'urgent', timeline: 'urgent' })
  const listOverdueSubjects = async (hours) =>
    (await getInboxPage(site.db, {}, new Date(Date.now() + hours * HOUR))).enquiries
      .filter(({ overdue }) => overdue)
      .map(({ subject }) => subject)
  expect(await listOverdueSubjects(3.9)).toEqual([])
  expect(await listOverdueSubjects(11.9)).toEqual(['urgent'])
  expect(await listOverdueSubjects(23.9)).toEqual(['urgent', 'support'])
  await setEnquiryStatus(site.db, (await getInboxPage(site.db, {})).enquiries[0].id, { status: 'closed' })
  expect(await listOverdueSubjects(24.1)).toEqual(['support', 'general'])

  advanceClock(731 * DAY)
  await purgeEnquiries(site.db)
  expect((await getInboxPage(site.db, {})).counts).toEqual({ new: 2, replied: 0, closed: 0, overdue: 2 })
})

test('a notification goes to the department for the enquiry type, never to a sample address', async () => {
  const departments = {
    general: { address: 'hi@firm.org' },
    support: { address: 'help@firm.org' },
    business: { address: 'b@cybersafe.example' },
  }
  const site = await createTestSite([{ _id: 'contactPage', _type: 'contactPage', ...departments }])
  for (const [inquiryType, recipient] of [
    ['platform-support', 'help@firm.org'],
    ['media-press', 'hi@firm.org'],
  ]) {
    await receiveEnquiry(site, { ...FORM, inquiryType })
    expect(await deliverDueMail(site)).toMatchObject([{ recipient, replyTo: { address: FORM.email } }])
  }
})

test('stores 20 enquiries from one sender, sends 3 notifications, and then rejects with 429', async () => {
  const site = await createTestSite()
  for (let index = 0; index < 20; index += 1) await receiveEnquiry(site, { ...FORM, message: `M${index}` })
  await expect(receiveEnquiry(site, FORM)).rejects.toMatchObject({ status: 429 })
  expect((await getInboxPage(site.db, {})).counts.new).toBe(20)
  expect(await deliverDueMail(site)).toHaveLength(3)
})

test('reports every missing or invalid field', async () => {
  const validationError = await receiveEnquiry(await createTestSite(), {
    firstName: ' ',
    phone: '',
    timeline: 'never',
  }).catch((error) => error)
  expect(Object.keys(validationError.fields)).toEqual([
    'firstName',
    'lastName',
    'email',
    'inquiryType',
    'subject',
    'message',
    'timeline',
  ])
})

test('countPersonalData includes a test mailbox message whose Reply-To is the email address', async () => {
  const { db } = await createTestSite()
  const message = { subject: '', html: '', text: '', replyTo: { name: 'Ana', address: 'ana@example.org' } }
  await createTestMailboxTransport(db)({ id: 'a', recipient: 'staff@example.org' }, message)
  expect(await countPersonalData(db, 'ana@example.org')).toEqual({ subscriptions: 0, enquiries: 0, mails: 1 })
})
