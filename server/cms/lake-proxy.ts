import { request as httpRequest, type ClientRequest, type IncomingMessage } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { pipeline, type Duplex } from 'node:stream'
import type { Lake } from '#lake/index'

/** The Studio retries after a 503. */
const UNREACHABLE_RESPONSE_BODY = JSON.stringify({
  error: { type: 'serverError', description: 'The node that holds the lake cannot be reached.' },
})

function findLakePath({ url = '' }: IncomingMessage): string | undefined {
  // Dot segments could resolve to a path outside /lake on the upstream node.
  return new URL(url, 'http://site').pathname.startsWith('/lake/') ? url : undefined
}

function formatResponseHead({ statusCode, statusMessage, headers }: IncomingMessage): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}`)
  return [`HTTP/1.1 ${statusCode} ${statusMessage}`, ...lines, '', ''].join('\r\n')
}

/**
 * Proxies /lake to the node that hosts the lake, so that any node can handle any request. Forwards the caller's own
 * cookie or token, never this node's.
 */
export function createLakeProxy(lakeUrl: URL): Lake {
  const sendRequest = lakeUrl.protocol === 'https:' ? httpsRequest : httpRequest
  const sockets = new Set<Duplex>()
  const forwardRequest = ({ method, headers }: IncomingMessage, path: string): ClientRequest =>
    sendRequest(lakeUrl, { method, path, headers: { ...headers, host: lakeUrl.host } })

  return {
    handle(request, response) {
      const path = findLakePath(request)
      if (!path) return void response.writeHead(404).end()
      const upstreamRequest = forwardRequest(request, path)
      upstreamRequest.on('response', (upstreamResponse) => {
        response.writeHead(upstreamResponse.statusCode ?? 502, upstreamResponse.headers).flushHeaders()
        pipeline(upstreamResponse, response, () => {})
      })
      upstreamRequest.on('error', () => {
        if (response.headersSent) return
        const headers = {
          'content-type': 'application/json',
          'cache-control': 'no-store',
          connection: 'close',
        }
        response.writeHead(503, headers).end(UNREACHABLE_RESPONSE_BODY)
      })
      response.on('close', () => response.writableFinished || upstreamRequest.destroy())
      request.pipe(upstreamRequest)
    },

    upgrade(request, socket, head) {
      const path = findLakePath(request)
      if (!path) return void socket.destroy()
      const upstreamRequest = forwardRequest(request, path)
      sockets.add(socket)
      socket.on('close', () => {
        sockets.delete(socket)
        upstreamRequest.destroy()
      })
      upstreamRequest.on('upgrade', (upstreamResponse, upstreamSocket, upstreamHead) => {
        socket.write(formatResponseHead(upstreamResponse))
        socket.write(upstreamHead)
        upstreamSocket.write(head)
        pipeline(socket, upstreamSocket, socket, () => upstreamSocket.destroy())
      })
      upstreamRequest.on('response', ({ statusCode, statusMessage }) =>
        socket.end(`HTTP/1.1 ${statusCode} ${statusMessage}\r\nConnection: close\r\n\r\n`),
      )
      upstreamRequest.on('error', () => socket.destroy()).end()
    },

    /** The upstream node rechecks access itself every few seconds. */
    async recheckAccess() {},

    async close() {
      for (const socket of sockets) socket.destroy()
    },
  }
}
