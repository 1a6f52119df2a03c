import { randomUUID } from 'node:crypto'
import { resolve } from 'node:path'
import { getRequestListener } from '@hono/node-server'
import { VariantRenderer } from './assets/variant-renderer'
import { ConnectionRegistry } from './events/connections'
import { EventStreamRegistry } from './events/streams'
import { createApp } from './http/app'
import { createUpgradeHandler } from './http/sockets'
import { ReaderPool } from './threads/reader-pool'
import { WorkerThread } from './threads/worker-thread'
import type { Lake, LakeOptions } from './types'

export type { Caller, Grant, Lake, LakeOptions, LakeUser, Permission } from './types'

/** Opens or creates an embedded store that implements Sanity's API. Several processes may share one directory. */
export async function openLake(options: LakeOptions): Promise<Lake> {
  const location = { directory: resolve(options.directory), publicUrl: options.publicUrl.replace(/\/+$/, '') }
  const handleError = (error: unknown): void => options.onError(error)
  const writer = new WorkerThread(location, {
    onInternalError: handleError,
    onEvents: (streamId, events) => streams.deliverEvents(streamId, events),
    onExit: () => streams.endAllStreams(),
  })
  const connections = new ConnectionRegistry(options)
  const streams: EventStreamRegistry = new EventStreamRegistry(writer, connections)
  const readers = new ReaderPool(location, writer, { onInternalError: handleError })
  const variants = new VariantRenderer(location.directory)

  async function closeLake(): Promise<void> {
    connections.close()
    await variants.close()
    await readers.close()
    await writer.close()
  }

  // If the database cannot be opened, the first job rejects with the cause.
  await writer.run('indexExpressions', options.indexes ?? []).catch(async (error: unknown) => {
    await closeLake()
    throw error
  })

  // Completes a purge that a crash interrupted.
  writer.run('erasePurgedBytes', undefined).catch(handleError)

  const services = { options, exportKey: randomUUID(), writer, readers, connections, streams, variants }
  const listener = getRequestListener(createApp(services).fetch, { overrideGlobalObjects: false })
  return {
    handle: (request, response) => void listener(request, response).catch(handleError),
    upgrade: createUpgradeHandler(services),
    recheckAccess: () => connections.recheckAccess(),
    async pruneHistory(before, signal) {
      let lastId = ''
      do
        lastId = new TextDecoder().decode(
          await writer.run('pruneHistory', { before: before.toISOString(), after: lastId }),
        )
      while (lastId && !signal?.aborted)
      if (!signal?.aborted) await writer.run('erasePurgedBytes', undefined)
    },
    close: closeLake,
  }
}
