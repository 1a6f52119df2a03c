import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createEmailRegistry } from '#core/features/audience/email-registry'
import {
  createSmtpError,
  createTestSite,
  startIssue,
  TEST_ISSUE,
} from '#core/features/audience/testing/test-site'
import { listAlerts } from '#core/features/editorial/alerts'
import { listIssueProgress, sendTestIssue } from '#core/features/newsletter/issues'
import { countSubscribers } from '#core/features/newsletter/subscribers'
import { requestSubscription } from '#core/features/newsletter/subscription'
import { HOUR, MINUTE, SECOND } from '#core/lib/time'
import { resolveHeldMail, retryFailedMail, summarizeOutbox } from './outbox'
import { OutboxProcessor } from './outbox-processor'

// Sleeping advances the fake clock, so that minutes of sending take no real time.
vi.mock('node:timers/promises', async (importOriginal) => {
  const original = await importOriginal<typeof import('node:timers/promises')>()
  const setTimeout = (delayMs) => (vi.advanceTimersByTime(Math.ceil(delayMs)), original.setImmediate())
  return { ...original, setTimeout }
})
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'performance'] }))
afterEach(() => void vi.useRealTimers())

/** `onMessage` throws to reject a message. */
function createRelay(site, onMessage: (recipient) => unknown = () => undefined, stream = 'all') {
  const createProcessor = () =>
    new OutboxProcessor({
      site: () => site,
      registry: createEmailRegistry(),
      route: 'smtp',
      stream: stream as never,
      reportError() {},
      async transport({ recipient }) {
        relay.attempts.push(recipient)
        await relay.onMessage(recipient)
        relay.accepted.push(recipient)
      },
    })
  let processor = createProcessor()
  const relay = {
    onMessage,
    attempts: [],
    accepted: [],
    restartSite: () => void (processor = createProcessor()),
    runOnce: () => processor.processOutbox(new AbortController().signal),
    async runFor(durationMs, stepMs = SECOND) {
      for (const endAt = Date.now() + durationMs; Date.now() < endAt; vi.advanceTimersByTime(stepMs))
        await relay.runOnce()
    },
  }
  return relay
}

function rejectWith(response, shouldReject = () => true) {
  return () => {
    if (shouldReject()) throw createSmtpError('RCPT TO', response)
  }
}

test.each([
  ['550 SMTP AUTH is required for message submission on port 587', 60],
  ["553 sorry, that domain isn't in my list of allowed rcpthosts", 60],
  ['550 Your account has been suspended', 3],
  ['550 5.1.1 User unknown in local recipient table', 60],
  ['550 5.1.1 User unknown in local recipient table', 3],
])(
  '"%s" for all %i subscribers suppresses none, and pauses sending until the relay recovers',
  async (response, count) => {
    const site = await createTestSite()
    await startIssue(site, count)
    const relay = createRelay(site, rejectWith(response))
    await relay.runFor(2 * MINUTE)
    relay.restartSite()
    await relay.runFor(2 * MINUTE)

    expect(relay.attempts.length).toBeLessThan(35)
    expect(await countSubscribers(site.db)).toMatchObject({ subscribed: count, suppressed: 0 })
    expect(await listIssueProgress(site.db)).toMatchObject([{ waiting: count, pauseReason: response }])
    expect(await listAlerts(site, 'marketing')).toContainEqual({
      tool: 'mail',
      text: `The newsletter is paused: ${response}`,
      urgent: true,
    })

    relay.onMessage = () => {}
    await relay.runFor(MINUTE)
    expect(await listIssueProgress(site.db)).toMatchObject([{ sent: count, refused: 0, pauseReason: null }])
  },
)

test('a relay that starts failing during a send suppresses no subscriber', async () => {
  const site = await createTestSite()
  await startIssue(site, 60)
  const relay = createRelay(
    site,
    rejectWith('550 5.1.1 User unknown', () => relay.accepted.length >= 20),
  )
  await relay.runFor(3 * MINUTE)
  expect(await countSubscribers(site.db)).toMatchObject({ suppressed: 0 })
  expect((await summarizeOutbox(site.db)).pauseReason).toContain('User unknown')
})

test('unknown addresses are suppressed, and full mailboxes do not pause the send', async () => {
  const site = await createTestSite()
  await startIssue(site, 100)
  const relay = createRelay(site, (recipient) => {
    if (recipient.includes('9@')) throw createSmtpError('RCPT TO', '550 5.1.1 User unknown')
    if (recipient.includes('3@')) throw createSmtpError('RCPT TO', '552 5.2.2 Mailbox full')
  })
  await relay.runFor(MINUTE)
  expect(await countSubscribers(site.db)).toMatchObject({ subscribed: 90, suppressed: 10 })
  expect(await listIssueProgress(site.db)).toMatchObject([
    { sent: 80, refused: 10, waiting: 10, pauseReason: null },
  ])

  relay.onMessage = () => {}
  await retryFailedMail(site.db)
  await relay.runOnce()
  expect(await listIssueProgress(site.db)).toMatchObject([{ sent: 90, waiting: 0 }])
})

test.each([
  ['an issue', 1, 39],
  ['a confirmation', 40, 0],
])('hung messages do not delay %s', async (_name, hungCount, expectedCount) => {
  const site = await createTestSite()
  await startIssue(site, 40)
  let resolveHang
  const hangPromise = new Promise((resolve) => (resolveHang = resolve))
  const relay = createRelay(
    site,
    (recipient) => relay.attempts.length <= hungCount && recipient[0] === 'r' && hangPromise,
  )
  const runPromise = relay.runOnce()
  await expect.poll(() => relay.attempts.length).toBeGreaterThan(0)
  await requestSubscription(site, { email: 'new@example.org' })
  await expect.poll(() => relay.accepted.length, { timeout: 10_000 }).toBe(expectedCount + 1)
  expect(relay.accepted).toContain('new@example.org')
  resolveHang()
  await runPromise
})

test('a message that is never acknowledged is sent twice, then held for staff', async () => {
  const site = await createTestSite()
  await startIssue(site, 20)
  const relay = createRelay(site, (recipient) => {
    if (recipient === 'r7@example.org') throw new Error('Connection closed unexpectedly')
  })
  await relay.runFor(2 * HOUR, 5 * MINUTE)
  expect([relay.attempts.length, relay.accepted.length]).toEqual([21, 19])
  expect(await summarizeOutbox(site.db)).toMatchObject({
    waiting: 0,
    held: 1,
    problems: [{ problem: expect.stringContaining('may have arrived') }],
  })

  relay.onMessage = () => {}
  await resolveHeldMail(site.db, 'send')
  await relay.runOnce()
  expect(await listIssueProgress(site.db)).toMatchObject([{ sent: 20 }])
})

test.each([
  [false, 1],
  [true, 2],
])(
  'while commits fail, with restarts %s, no subscriber gets more than %i copies',
  async (hasRestarts, maxCopyCount) => {
    const site = await createTestSite()
    await startIssue(site, 30)
    let isDiskFull = false
    const diskFullPlugin = {
      transformQuery({ node }) {
        if (isDiskFull && node.kind !== 'SelectQueryNode') throw new Error('database or disk is full')
        return node
      },
      transformResult: async ({ result }) => result,
    }
    const relay = createRelay({ ...site, db: site.db.withPlugin(diskFullPlugin) }, () => (isDiskFull = true))
    for (let cycle = 0; cycle < 3; cycle += 1) {
      isDiskFull = false
      for (let run = 0; run < 3; run += 1) {
        await expect(relay.runOnce()).rejects.toThrow('disk is full')
        if (hasRestarts) relay.restartSite()
      }
    }
    isDiskFull = false
    relay.onMessage = () => {}
    await relay.runOnce()
    const copyCounts = relay.accepted.map((email) => relay.accepted.filter((other) => other === email).length)
    expect([new Set(relay.accepted).size, Math.max(...copyCounts)]).toEqual([30, maxCopyCount])
  },
)

test.each([
  ['454 Throttling failure: Maximum sending rate exceeded.', 14, SECOND, 600],
  ['451 Try again later', 14, SECOND, 200],
  ['451 4.7.1 Rate limit exceeded', 60, MINUTE, 200],
])('the rate adapts to "%s" above %i messages in %i ms', async (response, limit, windowMs, count) => {
  const site = await createTestSite()
  await startIssue(site, count)
  const acceptedTimes = []
  const relay = createRelay(site, () => {
    if (acceptedTimes.at(-limit) > Date.now() - windowMs) throw createSmtpError('DATA', response)
    acceptedTimes.push(Date.now())
  })
  await relay.runFor(1.6 * (count / limit) * windowMs, windowMs / 20)
  expect(relay.accepted).toHaveLength(count)
  expect(relay.attempts.length).toBeLessThan(count + 40)
})

test('the bulk stream sends only issues and test issues', async () => {
  const site = await createTestSite()
  await startIssue(site, 1)
  await sendTestIssue(site, TEST_ISSUE, { email: 'tester@example.org' })
  await requestSubscription(site, { email: 'first@example.org' })
  const [transactional, bulk] = ['transactional', 'bulk'].map((stream) =>
    createRelay(site, undefined, stream),
  )
  await transactional.runOnce()
  await requestSubscription(site, { email: 'second@example.org' })
  await bulk.runOnce()
  expect(transactional.accepted).toEqual(['first@example.org'])
  expect(bulk.accepted.toSorted()).toEqual(['r0@example.org', 'tester@example.org'])
})
