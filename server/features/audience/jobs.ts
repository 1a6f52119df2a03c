import type { DeliveryContext } from '#core/email/delivery'
import { rescheduleFutureMail } from '#core/email/outbox'
import { OutboxProcessor, POLL_INTERVAL_MS } from '#core/email/outbox-processor'
import { createSmtpTransport } from '#core/email/smtp-transport'
import { createTestMailboxTransport } from '#core/email/test-mailbox'
import { createEmailRegistry } from '#core/features/audience/email-registry'
import { MINUTE } from '#core/lib/time'
import { log } from '#server/log'
import { getWorkerPath } from '#server/paths'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'

function createOutboxJobs({ getSiteContext, db, settings }: Runtime): Job[] {
  const { SMTP_URL, MAIL_FROM, BULK_SMTP_URL, BULK_MAIL_FROM } = settings
  const registry = createEmailRegistry()
  const createOutboxJob = (
    route: DeliveryContext['route'],
    stream: DeliveryContext['stream'],
    transport: DeliveryContext['transport'],
  ): Job => {
    const logWarning = (message: string): void => log.warn({ during: 'mail' }, message)
    const processor = new OutboxProcessor({
      site: getSiteContext,
      registry,
      route,
      stream,
      transport,
      reportError: logWarning,
    })
    const name = `${stream === 'bulk' ? 'bulk mail' : 'mail'} to ${route}`
    return { name, intervalMs: POLL_INTERVAL_MS, run: (signal) => processor.processOutbox(signal) }
  }
  const createSmtpJob = (stream: DeliveryContext['stream'], url: string): Job => {
    const options = { url, sender: MAIL_FROM, bulkSender: BULK_MAIL_FROM, workerFile: getWorkerPath('mail') }
    return createOutboxJob('smtp', stream, createSmtpTransport(getSiteContext, options))
  }
  const testMailboxJob = createOutboxJob('test-mailbox', 'all', createTestMailboxTransport(db))
  if (!SMTP_URL) return [testMailboxJob]
  if (!BULK_SMTP_URL) return [testMailboxJob, createSmtpJob('all', SMTP_URL)]
  return [testMailboxJob, createSmtpJob('transactional', SMTP_URL), createSmtpJob('bulk', BULK_SMTP_URL)]
}

export function createAudienceJobs(runtime: Runtime): Job[] {
  return [
    ...createOutboxJobs(runtime),
    { name: 'reschedule future mail', intervalMs: MINUTE, run: () => rescheduleFutureMail(runtime.db) },
  ]
}
