import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { useLake } from '#lake/testing/test-lake'
import { installStreamSocket } from '#studio/connection/stream-socket'

const lake = useLake()
const waitUntil = (assertion) => vi.waitFor(assertion, { timeout: 10_000, interval: 5 })
const buildAuthOptions = (role) => ({ headers: { authorization: `Bearer ${role}` } })

async function connectSocket(path, role) {
  const socket = new WebSocket(`${lake.url}${path}`, buildAuthOptions(role))
  const messages = []
  socket.on('message', (data) => String(data) !== '♥' && messages.push(JSON.parse(data)))
  await once(socket, 'open')
  onTestFinished(() => socket.terminate())
  return { socket, received: messages, send: (message) => socket.send(JSON.stringify(message)) }
}

test.each(['/streams', '/v1/socket/production'])(
  '%s requires authentication, and closes when access is revoked',
  async (path) => {
    await expect(connectSocket(path, 'nobody')).rejects.toThrow('401')
    const closed = once((await connectSocket(path, 'editor')).socket, 'close')
    lake.revoked.add('editor')
    await lake.recheckAccess()
    await closed
  },
)

test('closes a socket that sends malformed JSON', async () => {
  const { socket } = await connectSocket('/streams', 'editor')
  socket.send('{')
  expect((await once(socket, 'close'))[0]).toBe(1008)
})

test('broadcasts presence state and disconnect events', async () => {
  const [subscriber, publisher] = [
    await connectSocket('/v1/socket/production', 'admin'),
    await connectSocket('/v1/socket/production', 'editor'),
  ]
  subscriber.send({ id: 1, method: 'presence_subscribe' })
  await waitUntil(() => expect(subscriber.received).toHaveLength(1))
  const subscription = subscriber.received.shift().result
  const data = { sessionId: 'tab', locations: [{ documentId: 'a' }] }
  publisher.send({ id: 1, method: 'presence_announce', params: { data } })
  publisher.socket.close()
  await waitUntil(() =>
    expect(subscriber.received.map(({ params }) => params)).toEqual([
      { subscription, result: { type: 'state', i: 'editor', m: data } },
      { subscription, result: { type: 'disconnect', i: 'editor', m: { session: 'tab' } } },
    ]),
  )
})

test("the Studio's EventSource multiplexes listeners on one socket, and resumes them after a disconnect", async () => {
  const sockets = []
  class AuthenticatedSocket extends WebSocket {
    constructor(url) {
      super(url, buildAuthOptions('editor'))
      sockets.push(this.on('error', () => {}))
    }
  }
  vi.stubGlobal('WebSocket', AuthenticatedSocket)
  vi.stubGlobal('EventSource', class {})
  onTestFinished(() => {
    sockets.at(-1).onclose = null
    vi.unstubAllGlobals()
  })
  const onDrop = vi.fn()
  installStreamSocket(lake.url, onDrop)

  const startListener = (query) => {
    const eventTypes = []
    const observer = { next: ({ type }) => eventTypes.push(type), error: ({ name }) => eventTypes.push(name) }
    lake
      .as(undefined)
      .listen(query, {}, { events: ['welcome', 'mutation', 'reconnect'] })
      .subscribe(observer)
    return eventTypes
  }
  const listeners = Array.from({ length: 10 }, () => startListener('*'))
  const invalidListener = startListener('*[')
  await waitUntil(() =>
    expect([...listeners, invalidListener]).toEqual([...Array(10).fill(['welcome']), ['ChannelError']]),
  )
  expect(sockets).toHaveLength(1)

  sockets[0].terminate()
  await waitUntil(() => expect(listeners[9]).toHaveLength(3))
  expect(onDrop).toHaveBeenCalledOnce()
  await lake.client.create({ _type: 'article' })
  await waitUntil(() =>
    expect(listeners).toEqual(Array(10).fill(['welcome', 'reconnect', 'welcome', 'mutation'])),
  )
})
