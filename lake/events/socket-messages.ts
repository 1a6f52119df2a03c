import type { WebSocket } from 'ws'
import type { ZodType } from 'zod'
import { parseInput } from '#lake/errors'
import { parseJson } from '#lake/json'
import { LIMITS } from '#lake/limits'

const POLICY_VIOLATION_CLOSE_CODE = 1008

/** Closes `socket` on a message that does not match `schema`. */
export function addMessageListener<Message>(
  socket: WebSocket,
  schema: ZodType<Message>,
  handleMessage: (message: Message) => void,
): void {
  socket.on('message', (data) => {
    let message: Message
    try {
      message = parseInput(schema, parseJson(data as Buffer, 'The message'))
    } catch {
      return socket.close(POLICY_VIOLATION_CLOSE_CODE, 'Malformed message')
    }
    handleMessage(message)
  })
}

/** Terminates a socket whose peer does not read, instead of buffering without limit. */
export function sendMessage(socket: WebSocket, message: object): void {
  if (socket.bufferedAmount > LIMITS.unsentEventBytes) socket.terminate()
  else socket.send(JSON.stringify(message))
}
