import type { HttpBindings } from '@hono/node-server'
import type { Context } from 'hono'
import type { VariantRenderer } from '#lake/assets/variant-renderer'
import { createTooLargeError } from '#lake/errors'
import type { ConnectionRegistry, LakeSession } from '#lake/events/connections'
import type { EventStreamRegistry } from '#lake/events/streams'
import { LIMITS } from '#lake/limits'
import { readBodyChunks } from '#lake/request-body'
import type { JobResult } from '#lake/threads/jobs'
import type { ReaderPool } from '#lake/threads/reader-pool'
import type { WorkerThread } from '#lake/threads/worker-thread'
import type { LakeOptions } from '#lake/types'

export interface LakeServices {
  options: LakeOptions
  /** Signs the asset URLs in an export. */
  exportKey: string
  writer: WorkerThread
  readers: ReaderPool
  connections: ConnectionRegistry
  streams: EventStreamRegistry
  variants: VariantRenderer
}

export interface LakeEnv {
  Bindings: HttpBindings
  Variables: { session: LakeSession }
}

export type LakeContext = Context<LakeEnv>

/** Sends the bytes that a worker produced, without parsing or copying them on the main thread. */
export async function sendJobResult(
  context: LakeContext,
  jobResult: Promise<JobResult>,
  contentType = 'application/json',
): Promise<Response> {
  const bytes = await jobResult
  // Transfers the buffer to an unreferenced clone, which a minor GC frees. If promoted to the old generation, each
  // multi-megabyte search result would trigger a full GC.
  context.env.outgoing.once('finish', () => structuredClone(bytes.buffer, { transfer: [bytes.buffer] }))
  const body = new ReadableStream<JobResult>({
    start(controller) {
      controller.enqueue(bytes)
      controller.close()
    },
  })
  return context.body(body, 200, {
    'content-type': `${contentType}; charset=utf-8`,
    'content-length': String(bytes.length),
  })
}

export async function readRequestBody(
  context: LakeContext,
  maxBytes: number = LIMITS.bodyBytes,
): Promise<Uint8Array> {
  const chunks: Buffer[] = []
  for await (const chunk of readBodyChunks(context.env.incoming, maxBytes)) chunks.push(chunk)
  return Buffer.concat(chunks)
}

/** Splits the comma-separated path parameter `name`. */
export function parseListParam(context: LakeContext, name: string): string[] {
  const items = (context.req.param(name) ?? '').split(',')
  if (items.length > LIMITS.idsPerRequest)
    throw createTooLargeError(`Ask for ${LIMITS.idsPerRequest} ${name} at most`)
  return items
}
