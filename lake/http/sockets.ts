import { STATUS_CODES, type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type WebSocket } from 'ws'
import { createNotFoundError, toLakeError } from '#lake/errors'
import type { LakeSession } from '#lake/events/connections'
import { PresenceServer } from '#lake/events/presence'
import { serveStreamSocket } from '#lake/events/stream-socket'
import { DATASET_NAME } from '#lake/ids'
import { LIMITS } from '#lake/limits'
import type { Lake } from '#lake/types'
import type { LakeServices } from './context'

const PRESENCE_PATH_PATTERN = new RegExp(`^/lake/v[^/]+/socket/${DATASET_NAME}$`)
const STREAMS_PATH = '/lake/streams'

/** The Studio's presence client reconnects unless it receives this periodically. */
const HEARTBEAT_MESSAGE = '♥'

export function createUpgradeHandler({
  options,
  connections,
  readers,
  streams,
}: LakeServices): Lake['upgrade'] {
  const server = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.socketMessageBytes,
    clientTracking: false,
  })
  const presence = new PresenceServer()

  function serveSocket(socket: WebSocket, session: LakeSession, isPresence: boolean): void {
    let hasReceivedPong = true
    const unregister = connections.register({
      ...session,
      end: () => socket.terminate(),
      keepAlive() {
        if (!hasReceivedPong) return socket.terminate()
        hasReceivedPong = false
        socket.ping()
        if (isPresence) socket.send(HEARTBEAT_MESSAGE)
      },
    })
    socket.on('pong', () => (hasReceivedPong = true))
    socket.on('error', () => socket.terminate())
    socket.once('close', unregister)
    // Keeps a reader thread running, so that an open Studio never waits for one to start, however long it was idle.
    socket.once('close', readers.retain())
    if (isPresence) presence.serveSocket(socket, session.caller.id)
    else serveStreamSocket(socket, session, streams, options.onError)
  }

  async function handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const session = await connections.authenticate(request.headers)
    const [path = ''] = (request.url ?? '').split('?')
    if (path !== STREAMS_PATH && !PRESENCE_PATH_PATTERN.test(path))
      throw createNotFoundError('There is no such socket')
    connections.assertCapacity(session.caller)
    server.handleUpgrade(request, socket, head, (webSocket) =>
      serveSocket(webSocket, session, path !== STREAMS_PATH),
    )
  }

  return (request, socket, head) => {
    socket.on('error', () => socket.destroy())
    handleUpgrade(request, socket, head).catch((error: unknown) => {
      const { status } = toLakeError(error, options.onError).info
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`, () =>
        socket.destroy(),
      )
    })
  }
}
