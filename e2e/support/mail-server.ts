import { once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import { simpleParser, type ParsedMail } from 'mailparser'
import { SMTPServer } from 'smtp-server'
import { findFreePort } from './running-site'

/** A real SMTP server on loopback. It rejects recipients that start with "dead" with a 550. */
export class MailServer {
  readonly received: { recipient: string; raw: Buffer }[] = []
  /** Handles each message. The 250 response is sent only after this resolves. */
  onMessage = async (recipient: string, raw: Buffer): Promise<void> =>
    void this.received.push({ recipient, raw })
  private server: SMTPServer | undefined

  private constructor(private readonly port: number) {}

  static async start(): Promise<MailServer> {
    const mailServer = new MailServer(await findFreePort())
    await mailServer.start()
    return mailServer
  }

  get settings(): Record<string, string> {
    return { SMTP_URL: `smtp://127.0.0.1:${this.port}`, MAIL_FROM: 'CyberSafe <news@example.com>' }
  }

  async start(): Promise<void> {
    this.server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onRcptTo: ({ address }, _session, callback) =>
        callback(
          address.startsWith('dead')
            ? Object.assign(new Error(`5.1.1 <${address}> unknown`), { responseCode: 550 })
            : null,
        ),
      onData: (stream, { envelope }, callback) =>
        void buffer(stream)
          .then((raw) => this.onMessage(envelope.rcptTo.map(({ address }) => address).join(), raw))
          .then(() => callback(), callback),
    })
    // A killed site resets its connections.
    this.server.on('error', () => {})
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening')
  }

  stop(): Promise<void> {
    return new Promise((resolve) => this.server?.close(resolve))
  }

  listMessagesTo(recipientEmail: string): Promise<ParsedMail[]> {
    return Promise.all(
      this.received
        .filter(({ recipient }) => recipient === recipientEmail)
        .map(({ raw }) => simpleParser(raw)),
    )
  }
}
