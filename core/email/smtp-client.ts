import { createTransport, type SendMailOptions } from 'nodemailer'
import { MINUTE, SECOND } from '#core/lib/time'
import { parseDeliveryFailure, type DeliveryFailure, type SmtpStage } from './failure'

export interface SmtpClientOptions {
  url: string
  maxConnections: number
  socketTimeout?: number
}

export interface SmtpClient {
  /** Resolves to undefined if the relay accepted `message`. Never rejects. */
  sendMessage(message: SendMailOptions): Promise<DeliveryFailure | undefined>
  close(): void
}

type TrackedMessage = SendMailOptions & { onStage(stage: SmtpStage): void }

export function createSmtpClient(options: SmtpClientOptions): SmtpClient {
  const transport = createTransport({
    pool: true,
    maxMessages: 1_000,
    // The outbox handles retries.
    maxRequeues: 0,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: MINUTE,
    disableFileAccess: true,
    disableUrlAccess: true,
    ...options,
  })
  // Nodemailer reports a lost connection alike at every stage. It opens the message's stream once it is connected,
  // and reads it only after the relay has accepted DATA.
  transport.use('stream', ({ data, message }, done) => {
    const { onStage } = data as TrackedMessage
    message.processFunc((stream) => {
      onStage('envelope')
      return stream.once('end', () => onStage('transmitted'))
    })
    done()
  })

  return {
    sendMessage(message) {
      let stage: SmtpStage = 'connecting'
      const trackedMessage: TrackedMessage = { ...message, onStage: (nextStage) => (stage = nextStage) }
      return transport.sendMail(trackedMessage).then(
        () => undefined,
        (error: unknown) => parseDeliveryFailure(error, stage),
      )
    },
    close: () => transport.close(),
  }
}
