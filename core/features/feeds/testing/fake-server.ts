import { once } from 'node:events'
import { createServer, type IncomingMessage, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { computeSha256 } from '#core/lib/secrets'

/** An HTTP server on loopback. Each path maps to a body, which is served with an ETag, or to a handler. */
export class FakeServer {
  readonly routes = new Map<string, string | Buffer | RequestListener>()
  readonly requests: IncomingMessage[] = []
  host = ''

  private readonly server = createServer((request, response) => {
    this.requests.push(request)
    const resource = this.routes.get(request.url ?? '')
    if (typeof resource === 'function') return resource(request, response)
    if (resource === undefined) return response.writeHead(404).end()
    const etag = `"${computeSha256(resource.toString('latin1'))}"`
    if (request.headers['if-none-match'] === etag) response.writeHead(304).end()
    else response.writeHead(200, { etag }).end(resource)
  })

  static async start(): Promise<FakeServer> {
    const fakeServer = new FakeServer()
    await once(fakeServer.server.listen(0, '127.0.0.1'), 'listening')
    fakeServer.host = `127.0.0.1:${(fakeServer.server.address() as AddressInfo).port}`
    return fakeServer
  }

  /** Returns the URL of `path`. */
  addRoute(path: string, resource: string | Buffer | RequestListener): string {
    this.routes.set(path, resource)
    return `http://${this.host}${path}`
  }

  close(): void {
    this.server.close().closeAllConnections()
  }
}
