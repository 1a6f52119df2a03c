const [CONNECTING, OPEN, CLOSED] = [0, 1, 2]
const INITIAL_RETRY_DELAY_MS = 250
const MAX_RETRY_DELAY_MS = 5_000

interface SocketEvent {
  n: number
  event: string
  data: string
  id?: string
}

/** Implements the subset of EventSource that @sanity/client uses. */
class SocketStream extends EventTarget {
  readonly CONNECTING = CONNECTING
  readonly OPEN = OPEN
  readonly CLOSED = CLOSED
  readyState = CONNECTING

  constructor(
    readonly url: string,
    private readonly onClose: () => void,
  ) {
    super()
  }

  receiveEvent({ event, data, id }: SocketEvent): void {
    if (this.readyState === CONNECTING) {
      this.readyState = OPEN
      this.dispatchEvent(new Event('open'))
    }
    this.dispatchEvent(new MessageEvent(event, { data, lastEventId: id }))
  }

  handleDisconnect(): void {
    // The Studio treats an error before the first event as fatal, so a stream that is not yet open emits none.
    if (this.readyState !== OPEN) return
    this.readyState = CONNECTING
    this.dispatchEvent(new Event('error'))
  }

  close(): void {
    this.readyState = CLOSED
    this.onClose()
  }
}

class StreamSocket {
  private readonly streams = new Map<number, SocketStream>()
  private socket?: WebSocket
  private nextStreamId = 0
  private retryDelayMs = INITIAL_RETRY_DELAY_MS

  constructor(
    private readonly url: string,
    private readonly onDisconnect: () => void,
  ) {}

  open(url: string): SocketStream {
    const streamId = this.nextStreamId++
    const stream = new SocketStream(url, () => this.streams.delete(streamId) && this.send({ n: streamId }))
    this.streams.set(streamId, stream)
    if (this.socket) this.send({ n: streamId, url })
    else this.connect()
    return stream
  }

  /** No queue is needed: every stream is requested again when the socket opens. */
  private send(message: { n: number; url?: string }): void {
    if (this.socket?.readyState === OPEN) this.socket.send(JSON.stringify(message))
  }

  private connect(): void {
    this.socket = new WebSocket(this.url)
    this.socket.onopen = () => this.streams.forEach(({ url }, streamId) => this.send({ n: streamId, url }))
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      const event = JSON.parse(data) as SocketEvent
      this.retryDelayMs = INITIAL_RETRY_DELAY_MS
      this.streams.get(event.n)?.receiveEvent(event)
    }
    this.socket.onclose = () => {
      this.streams.forEach((stream) => stream.handleDisconnect())
      this.onDisconnect()
      setTimeout(() => this.connect(), this.retryDelayMs)
      this.retryDelayMs = Math.min(this.retryDelayMs * 2, MAX_RETRY_DELAY_MS)
    }
  }
}

/**
 * Multiplexes every EventSource under `lakeUrl` over one WebSocket. The Studio opens more streams than the six
 * connections that a browser allows over HTTP/1.1, and would hang. Must be called before the Studio starts.
 */
export function installStreamSocket(lakeUrl: string, onDisconnect: () => void): void {
  const baseUrl = new URL(lakeUrl, globalThis.location?.href).href.replace(/\/?$/, '/')
  const socket = new StreamSocket(`${baseUrl.replace(/^http/, 'ws')}streams`, onDisconnect)
  globalThis.EventSource = new Proxy(EventSource, {
    construct: (NativeEventSource, [url, init]: [string | URL, EventSourceInit?]) =>
      String(url).startsWith(baseUrl) ? socket.open(String(url)) : new NativeEventSource(url, init),
  })
}
