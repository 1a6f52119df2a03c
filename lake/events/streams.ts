import type { StreamEvent } from '#lake/changes/transaction-tail'
import { createNotFoundError } from '#lake/errors'
import { DATASET_NAME } from '#lake/ids'
import type { WorkerThread } from '#lake/threads/worker-thread'
import type { ConnectionRegistry, LakeSession } from './connections'

/** The destination of a stream's events: an HTTP response, or a socket shared with other streams. */
interface EventSink {
  send(events: StreamEvent[]): void
  keepAlive?(): void
  end(): void
}

interface StreamHandle {
  /** Rejects, before any event is sent, if the stream cannot be opened. */
  opened: Promise<unknown>
  close(): void
}

const STREAM_PATH_PATTERN = new RegExp(`/v([^/]+)/data/(listen|live)(?:/events)?/${DATASET_NAME}$`)

/** The main thread's side of the event streams. The writer thread produces their events. */
export class EventStreamRegistry {
  private readonly sinks = new Map<number, EventSink>()
  private nextStreamId = 0

  constructor(
    private readonly writer: WorkerThread,
    private readonly connections: ConnectionRegistry,
  ) {}

  openStream(requestUrl: string, session: LakeSession, sink: EventSink): StreamHandle {
    const url = URL.parse(requestUrl, 'http://lake.invalid')
    const [, apiVersion = '', kind] = (url && STREAM_PATH_PATTERN.exec(url.pathname)) ?? []
    if (!url || (kind !== 'listen' && kind !== 'live'))
      throw createNotFoundError('There is no such event stream')
    this.connections.assertCapacity(session.caller)

    const streamId = this.nextStreamId++
    const unregister = this.connections.register({ ...session, ...sink })
    const closeStream = (): void => {
      unregister()
      // If the writer thread has exited, the stream is already closed.
      if (this.sinks.delete(streamId)) this.writer.run('closeStream', streamId).catch(() => {})
    }
    this.sinks.set(streamId, sink)
    const search = Object.fromEntries(url.searchParams)
    const lastEventId = session.headers['last-event-id']?.toString()
    const userId = session.caller.id
    const opened = this.writer.run('openStream', {
      stream: streamId,
      kind,
      userId,
      apiVersion,
      lastEventId,
      search,
    })
    opened.catch(closeStream)
    return { opened, close: closeStream }
  }

  deliverEvents(streamId: number, events: StreamEvent[]): void {
    this.sinks.get(streamId)?.send(events)
  }

  /** Clients then reconnect and resynchronise. */
  endAllStreams(): void {
    const sinks = [...this.sinks.values()]
    this.sinks.clear()
    for (const sink of sinks) sink.end()
  }
}
