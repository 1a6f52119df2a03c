import type { ServerResponse } from 'node:http'
import type { StreamEvent } from '#lake/changes/transaction-tail'
import type { LakeError } from '#lake/errors'
import { LIMITS } from '#lake/limits'
import type { LakeSession } from './connections'
import type { EventStreamRegistry } from './streams'

const EVENT_STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
}

function formatEvent({ event, id, data }: StreamEvent): string {
  return `event: ${event}\n${id ? `id: ${id}\n` : ''}data: ${data}\n\n`
}

/** An EventSource cannot read the body of an error response. @sanity/client throws this event with its description. */
export function createChannelErrorResponse(error: LakeError): Response {
  return new Response(formatEvent({ event: 'channelError', data: JSON.stringify(error) }), {
    headers: EVENT_STREAM_HEADERS,
  })
}

/** Streams events to `response`. Rejects without writing to it if the stream cannot be opened. */
export async function serveEvents(
  streams: EventStreamRegistry,
  session: LakeSession,
  url: string,
  response: ServerResponse,
): Promise<void> {
  function writeChunk(text: string): void {
    if (response.writableLength > LIMITS.unsentEventBytes) response.destroy()
    if (response.destroyed || response.writableEnded) return
    if (!response.headersSent) response.writeHead(200, EVENT_STREAM_HEADERS)
    response.write(text)
  }

  if (response.destroyed) return
  const { opened, close } = streams.openStream(url, session, {
    // One chunk per event: the parser that Sanity's client uses in Node is quadratic in the line count of a chunk.
    send: (events) => events.map(formatEvent).forEach(writeChunk),
    keepAlive: () => response.headersSent && writeChunk(':\n\n'),
    end: () => response.destroy(),
  })
  response.once('close', close)
  await opened
}
