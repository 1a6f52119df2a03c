import type { Database } from '#core/db/database'
import type { SiteContext } from '#core/site-context'
import type { EmailMessage } from './email-message'
import type { DeliveryFailure } from './failure'
import type { MailRoute, MailStream, QueuedMail } from './tables'

/** Builds the message at send time. Returns undefined if it should no longer be sent. */
export type EmailBuilder = (
  site: SiteContext,
  recipient: string,
  details: unknown,
) => Promise<EmailMessage | undefined>

export interface Delivery extends Partial<Omit<DeliveryFailure, 'outcome'>> {
  mail: QueuedMail
  outcome: 'sent' | 'unwanted' | DeliveryFailure['outcome']
}

export interface EmailRegistry {
  builders: Record<string, EmailBuilder>
  /** Runs in the transaction that deletes these messages from the outbox. */
  recordDeliveries(db: Database, deliveries: Delivery[]): Promise<void>
}

/** Sends `message`. Resolves to the failure if the relay did not accept it. */
export type MailTransport = (
  mail: QueuedMail,
  message: EmailMessage,
  signal: AbortSignal,
) => Promise<DeliveryFailure | void>

export interface DeliveryContext {
  site(): SiteContext
  registry: EmailRegistry
  route: MailRoute
  stream: MailStream
  transport: MailTransport
  reportError(problem: string): void
}
