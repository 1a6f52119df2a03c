import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { Counter } from 'prom-client'
import { log } from '#server/log'
import type { Settings } from '#server/settings'
import { findProxyError } from './client-ip'

export const REQUEST_ID_HEADER = 'x-request-id'

/** Tokens and session ids appear later in a path, or in the query, so this prefix is safe to log. */
function getRoutePrefix(url: string): string {
  return /^(\/[\w.-]{0,30}){1,2}/.exec(url)?.[0] ?? ''
}

/** Counts requests, and logs those that an operator may have to trace. A cache hit only increments a counter. */
export class RequestMetrics {
  readonly cacheHitCounter = new Counter({
    name: 'cybersafe_page_cache_hits_total',
    help: 'Requests answered from the page cache.',
    registers: [],
  })
  readonly requestCounter = new Counter({
    name: 'cybersafe_requests_total',
    help: 'All other requests.',
    labelNames: ['status'],
    registers: [],
  })
  readonly eventLoopDelay = monitorEventLoopDelay({ resolution: 20 })
  private hasLoggedProxyError = false

  constructor(private readonly settings: Settings) {
    this.eventLoopDelay.enable()
  }

  /** Assigns and returns the request id, which the response and every related log line include. */
  trackRequest(request: IncomingMessage, response: ServerResponse): string {
    const { method, url = '', headers } = request
    const [requestId, startTime] = [randomUUID(), performance.now()]
    headers[REQUEST_ID_HEADER] = requestId
    const proxyError = !this.hasLoggedProxyError && findProxyError(request, this.settings)
    if (proxyError) {
      this.hasLoggedProxyError = true
      log.warn({ requestId }, proxyError)
    }
    response.once('finish', () => {
      const { statusCode: status } = response
      this.requestCounter.inc({ status })
      // The lake keeps its own history of writes.
      const isWrite = method !== 'GET' && method !== 'HEAD' && !url.startsWith('/lake/')
      if (isWrite || (status >= 400 && status !== 404)) {
        log.info(
          {
            requestId,
            method,
            route: getRoutePrefix(url),
            status,
            ms: Math.round(performance.now() - startTime),
          },
          'request',
        )
      }
    })
    return requestId
  }
}
