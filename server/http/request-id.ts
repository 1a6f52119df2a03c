import type { HttpBindings } from '@hono/node-server'
import { REQUEST_ID_HEADER } from './request-metrics'

/** Hono's own headers are those that the client sent, and lack the request id that the server assigned. */
export function getRequestId({ env }: { env: HttpBindings }): string {
  return String(env.incoming.headers[REQUEST_ID_HEADER])
}
