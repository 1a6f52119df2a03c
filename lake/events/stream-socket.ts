import type { WebSocket } from 'ws'
import * as z from 'zod'
import { toLakeError } from '#lake/errors'
import type { LakeSession } from './connections'
import { addMessageListener, sendMessage } from './socket-messages'
import type { EventStreamRegistry } from './streams'

/** `{n, url}` opens the stream with id `n`, and `{n}` closes it. */
const messageSchema = z.object({ n: z.number().int(), url: z.string().optional() })

/**
 * Multiplexes a tab's event streams, because the Studio opens more of them than the HTTP/1.1 connection limit allows.
 */
export function serveStreamSocket(
  socket: WebSocket,
  session: LakeSession,
  streams: EventStreamRegistry,
  onError: (error: unknown) => void,
): void {
  const closeCallbacks = new Map<number, () => void>()

  async function openStream(streamId: number, url: string): Promise<void> {
    try {
      const { opened, close } = streams.openStream(url, session, {
        send: (events) => events.forEach((event) => sendMessage(socket, { n: streamId, ...event })),
        end: () => socket.terminate(),
      })
      closeCallbacks.set(streamId, close)
      await opened
    } catch (error) {
      closeCallbacks.delete(streamId)
      const lakeError = toLakeError(error, onError)
      // A channel error is final, whereas the browser reopens every stream after the socket closes.
      if (lakeError.info.status >= 500) socket.terminate()
      else sendMessage(socket, { n: streamId, event: 'channelError', data: JSON.stringify(lakeError) })
    }
  }

  addMessageListener(socket, messageSchema, ({ n: streamId, url }) => {
    closeCallbacks.get(streamId)?.()
    closeCallbacks.delete(streamId)
    if (url !== undefined) void openStream(streamId, url)
  })
  socket.once('close', () => closeCallbacks.forEach((close) => close()))
}
