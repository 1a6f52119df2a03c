import { onTestFinished, vi } from 'vitest'
import { OutboxProcessor } from '#core/email/outbox-processor'
import { createEmailRegistry } from '#core/features/audience/email-registry'
import { scheduleIssue } from '#core/features/newsletter/issues'
import { processIssues } from '#core/features/newsletter/sending'
import { openDatabase } from '#core/migrations/open-database'
import { createTextBlock } from '#core/pdf/document'
import type { SiteContext } from '#core/site-context'
import { createTestContent } from '#core/testing/catalog'

export async function createTestSite(documents = []) {
  const db = await openDatabase(':memory:')
  onTestFinished(() => db.destroy())
  const partialSite = {
    url: 'https://site.example',
    db,
    mailMode: 'smtp',
    client: '192.0.2.1',
    invalidatePageCache() {},
  }
  const content = createTestContent(documents)
  content.catalog.markPopulated()
  return { ...partialSite, content } as SiteContext
}

/** Delivers the mail that is due and returns the messages. `beforeSend` may throw to simulate an SMTP error. */
export async function deliverDueMail(site: SiteContext, beforeSend = () => {}) {
  const messages = []
  const controller = new AbortController()
  async function transport({ recipient }, message) {
    beforeSend()
    messages.push({ recipient, ...message })
  }
  const context = {
    site: () => site,
    registry: createEmailRegistry(),
    transport,
    reportError: () => controller.abort(),
  }
  await new OutboxProcessor({ ...context, route: 'smtp', stream: 'all' }).processOutbox(controller.signal)
  return messages
}

/** Advances the system time by `durationMs` for the rest of the test. */
export function advanceClock(durationMs: number) {
  vi.setSystemTime(Date.now() + durationMs)
  onTestFinished(() => void vi.useRealTimers())
}

/** Creates the error that Nodemailer reports for a relay's `response` to `command`. */
export function createSmtpError(command: string, response: string) {
  return Object.assign(new Error(response), { command, response, responseCode: parseInt(response) })
}

export const TEST_ISSUE = {
  title: 'Weekly',
  preheader: undefined,
  body: [createTextBlock('Hello')],
  articles: [],
  closing: [],
}

/** Subscribes r0@example.org, r1@example.org and so on, and queues an issue with the id "one" for them. */
export async function startIssue(site: SiteContext, subscriberCount: number, fields = {}) {
  const emails = Array.from({ length: subscriberCount }, (_, index) => `r${index}@example.org`)
  await site.db
    .insertInto('subscribers')
    .values(
      emails.map((email) => ({
        email,
        status: 'subscribed' as const,
        source: '/',
        subscribedAt: new Date().toISOString(),
        leaveToken: email,
      })),
    )
    .execute()
  await scheduleIssue(site, 'one', { ...TEST_ISSUE, ...fields }, {})
  await processIssues(site, async () => true, new AbortController().signal)
}
