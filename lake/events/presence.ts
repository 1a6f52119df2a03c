import { randomUUID } from 'node:crypto'
import type { WebSocket } from 'ws'
import * as z from 'zod'
import { addMessageListener, sendMessage } from './socket-messages'

const rpcRequestSchema = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  method: z.string(),
  params: z
    .object({
      session: z.string().optional(),
      data: z.looseObject({ sessionId: z.string().optional() }).optional(),
    })
    .default({}),
})

/** Broadcasts each editor's location to every open Studio, over JSON-RPC. */
export class PresenceServer {
  private readonly subscriptions = new Map<WebSocket, string>()

  serveSocket(socket: WebSocket, userId: string): void {
    let session: string | undefined
    const broadcastDisconnect = (): void => this.broadcast({ type: 'disconnect', i: userId, m: { session } })

    addMessageListener(socket, rpcRequestSchema, ({ id, method, params }) => {
      session = params.session ?? params.data?.sessionId ?? session
      if (method === 'presence_subscribe') this.subscriptions.set(socket, randomUUID())
      if (method === 'presence_unsubscribe') this.subscriptions.delete(socket)
      const result = method === 'presence_subscribe' ? this.subscriptions.get(socket) : true
      sendMessage(socket, { jsonrpc: '2.0', id, result })

      if (method === 'presence_rollcall') this.broadcast({ type: 'rollCall', i: userId, session })
      if (method === 'presence_announce') this.broadcast({ type: 'state', i: userId, m: params.data })
      if (method === 'presence_disconnect') broadcastDisconnect()
    })
    socket.once('close', () => {
      this.subscriptions.delete(socket)
      if (session) broadcastDisconnect()
    })
  }

  private broadcast(result: object): void {
    for (const [socket, subscription] of this.subscriptions) {
      sendMessage(socket, {
        jsonrpc: '2.0',
        method: 'presence_subscription',
        params: { subscription, result },
      })
    }
  }
}
