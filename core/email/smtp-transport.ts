import type { SendMailOptions } from 'nodemailer'
import { getSingleton } from '#core/catalog/content'
import { IdleWorker } from '#core/lib/idle-worker'
import type { SiteContext } from '#core/site-context'
import type { MailTransport } from './delivery'
import type { EmailMessage } from './email-message'
import type { DeliveryFailure } from './failure'
import { isInBulkStream, SITE_SENDER_RECIPIENT } from './outbox'
import { MAX_IN_FLIGHT_COUNT } from './outbox-processor'
import type { QueuedMail } from './tables'

/** One-click unsubscribe (RFC 8058). The URL is marked `prepared`, because some providers misparse a folded header. */
function buildUnsubscribeHeaders(url: string): Record<string, string | { prepared: true; value: string }> {
  return {
    'List-Unsubscribe': { prepared: true, value: `<${url}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  }
}

function toSendMailOptions(
  site: SiteContext,
  sender: string | undefined,
  { id, recipient }: QueuedMail,
  { subject, html, text, replyTo, unsubscribeUrl, attachment }: EmailMessage,
): SendMailOptions {
  const { hostname } = new URL(site.url)
  const from = sender ?? {
    name: getSingleton(site.content, 'siteSettings').name,
    address: `no-reply@${hostname}`,
  }
  return {
    from,
    to: recipient === SITE_SENDER_RECIPIENT ? from : { name: '', address: recipient },
    replyTo,
    messageId: `<${id}@${hostname}>`,
    subject,
    html,
    text,
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(unsubscribeUrl && buildUnsubscribeHeaders(unsubscribeUrl)),
    },
    // Base64, because a Buffer arrives in the worker thread as a plain Uint8Array.
    attachments: attachment && [
      {
        filename: attachment.name,
        content: Buffer.from(attachment.bytes).toString('base64'),
        encoding: 'base64',
      },
    ],
  }
}

interface SmtpSettings {
  url: string
  sender?: string
  bulkSender?: string
  workerFile: string
}

/** Encodes and sends messages in a worker thread, off the main thread. */
export function createSmtpTransport(
  site: () => SiteContext,
  { url, sender, bulkSender = sender, workerFile }: SmtpSettings,
): MailTransport {
  const worker = new IdleWorker<SendMailOptions, DeliveryFailure | undefined>(workerFile, {
    workerData: { url, maxConnections: MAX_IN_FLIGHT_COUNT },
  })
  return (mail, message, signal) =>
    worker.runJob(
      toSendMailOptions(site(), isInBulkStream(mail) ? bulkSender : sender, mail, message),
      signal,
    )
}
