import { once } from 'node:events'
import { SMTPServer } from 'smtp-server'
import { expect, onTestFinished, test } from 'vitest'
import { findFreePort } from '#core/testing/free-port'
import { createSmtpClient } from './smtp-client'

const message = { from: 'news@example.com', to: 'ann@example.org', text: 'Hello' }

function createClient(port) {
  const client = createSmtpClient({ url: `smtp://127.0.0.1:${port}`, maxConnections: 1, socketTimeout: 500 })
  onTestFinished(client.close)
  return client
}

test.each([
  ['accepts', {}, undefined],
  ['hangs at RCPT', { onRcptTo() {} }, 'deferred'],
  ['hangs after the message', { onData: (stream) => stream.resume() }, 'unconfirmed'],
  [
    'closes before its 250',
    {
      onData(stream) {
        stream.resume().on('end', () => this.connections.forEach((connection) => connection.close()))
      },
    },
    'unconfirmed',
  ],
])('reports the outcome for a relay that %s', async (_name, handlers, expectedOutcome) => {
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    ...handlers,
  }).on('error', () => {})
  const port = await findFreePort()
  await once(server.listen(port, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close())
  expect((await createClient(port).sendMessage(message))?.outcome).toBe(expectedOutcome)
})

test('reports an unreachable relay as an outage', async () => {
  expect(await createClient(await findFreePort()).sendMessage(message)).toMatchObject({ outcome: 'outage' })
})
