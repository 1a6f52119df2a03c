import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  advanceClock,
  createSmtpError,
  createTestSite,
  deliverDueMail,
} from '#core/features/audience/testing/test-site'
import {
  getConfirmationState,
  purgeUnconfirmedSubscribers,
  requestSubscription,
} from '#core/features/newsletter/subscription'
import { DAY, SECOND } from '#core/lib/time'
import { createTableBlock, createTextBlock } from '#core/pdf/document'
import { parseDeliveryFailure } from './failure'
import { rescheduleFutureMail, resolveHeldMail, summarizeOutbox } from './outbox'
import { renderEmail } from './render-email'

test.each([
  ['RCPT TO', '550 5.1.1 <spam.block@example.org>: User unknown in relay recipient table', 'refused'],
  ['RCPT TO', '550 No such user here', 'refused'],
  ['RCPT TO', '550 5.2.1 Mailbox disabled', 'refused'],
  ['RCPT TO', '554 5.7.1 <a@example.org>: Relay access denied', 'deferred'],
  ['RCPT TO', '550 relay not permitted', 'deferred'],
  ['RCPT TO', '553 5.1.8 Domain does not exist', 'deferred'],
  ['RCPT TO', '550 Administrative prohibition', 'deferred'],
  ['RCPT TO', '550 5.2.1 The email account that you tried to reach is inactive', 'refused'],
  ['RCPT TO', '550 SMTP AUTH is required for message submission on port 587', 'deferred'],
  ['RCPT TO', "553 sorry, that domain isn't in my list of allowed rcpthosts", 'deferred'],
  ['RCPT TO', '550 Your account has been suspended', 'deferred'],
  ['RCPT TO', '550 5.2.1 Account suspended', 'deferred'],
  ['RCPT TO', '550 Rejected', 'deferred'],
  ['DATA', '454 Throttling failure: Maximum sending rate exceeded.', 'throttled'],
  ['MAIL FROM', '451 4.7.1 Too many messages, slow down', 'throttled'],
  ['CONN', '421 Too many concurrent connections', 'throttled'],
  ['RCPT TO', '450 4.2.1 The user is receiving mail at a rate that is too high', 'deferred'],
  ['RCPT TO', '530 Must log in', 'deferred'],
  ['RCPT TO', '552 5.2.2 Mailbox full', 'deferred'],
  ['RCPT TO', '450 4.1.1 Try later', 'deferred'],
  ['DATA', '550 5.4.5 Daily quota exceeded', 'deferred'],
  ['RCPT TO', '421 Shutting down', 'outage'],
  ['MAIL FROM', '550 Unknown domain', 'outage'],
  ['AUTH PLAIN', '535 Bad password', 'outage'],
])('classifies %s with the response "%s" as %s', (command, response, outcome) => {
  expect(parseDeliveryFailure(createSmtpError(command, response))).toMatchObject({
    outcome,
    problem: expect.not.stringContaining('@'),
  })
})

test('retries a deferred message with exponential backoff', async () => {
  const site = await createTestSite()
  await requestSubscription(site, { email: 'ann@example.org' })
  const throwBusyError = () => {
    throw createSmtpError('RCPT TO', '451 Busy')
  }
  await deliverDueMail(site, throwBusyError)
  advanceClock(3 * SECOND)
  await deliverDueMail(site, throwBusyError)
  advanceClock(3 * SECOND)
  expect(await deliverDueMail(site)).toEqual([])
  expect((await summarizeOutbox(site.db)).problems).toEqual([{ problem: '451 Busy', count: 1 }])
  advanceClock(6 * SECOND)
  expect(await deliverDueMail(site)).toHaveLength(1)
})

test.each(['send', 'discard'] as const)('holds old mail until staff choose to %s it', async (action) => {
  const site = await createTestSite()
  await requestSubscription(site, { email: 'ann@example.org' })
  advanceClock(30 * DAY)
  await purgeUnconfirmedSubscribers(site.db)
  expect(await deliverDueMail(site)).toEqual([])
  expect(await summarizeOutbox(site.db)).toMatchObject({ waiting: 0, held: 1 })
  await resolveHeldMail(site.db, action)
  const tokens = (await deliverDueMail(site)).map((message) => /confirm\/([\w-]+)/.exec(message.text)[1])
  expect(await Promise.all(tokens.map((token) => getConfirmationState(site.db, token)))).toEqual(
    action === 'send' ? ['open'] : [],
  )
  expect(await summarizeOutbox(site.db)).toMatchObject({ waiting: 0, held: 0 })
})

test('a relay that shuts down is not taken to be throttling', () => {
  const failure = parseDeliveryFailure(createSmtpError('MAIL FROM', '421 Server shutting down'))
  expect(failure).toMatchObject({ outcome: 'outage', mayBeThrottling: false })
})

test('a message that was queued while the clock was ahead is sent once the clock is corrected', async () => {
  const site = await createTestSite()
  advanceClock(DAY)
  await requestSubscription(site, { email: 'ann@example.org' })
  advanceClock(-DAY)
  expect(await deliverDueMail(site)).toEqual([])
  await rescheduleFutureMail(site.db)
  expect(await deliverDueMail(site)).toMatchObject([{ recipient: 'ann@example.org' }])
})

test('escapes all text in an email message', async () => {
  const site = await createTestSite()
  const fragment = fc.constantFrom('<x-evil>', '"', "'", '&', '\r\n', ' ', '</title>', 'a')
  fc.assert(
    fc.property(fc.string({ unit: fragment }), (input) => {
      const blocks = [
        createTextBlock(input),
        createTableBlock([[input]]),
        { _type: 'code', code: input },
        { _type: 'callout', title: input, text: input },
      ]
      const link = { label: input, href: `/${input}` }
      const message = renderEmail(site, {
        subject: input,
        preheader: input,
        blocks,
        button: link,
        footer: [input, link],
      } as never)
      expect(message.html).not.toContain('<x-evil')
      expect(message.subject).not.toMatch(/[\r\n]/)
    }),
    { seed: 1, numRuns: 50 },
  )
})
