import type { IncomingMessage } from 'node:http'
import { createTooLargeError, createValidationError } from './errors'
import { MIB } from './limits'

/** Yields the body of `request`. Throws a 413 error as soon as it is known to exceed `maxBytes`. */
export async function* readBodyChunks(request: IncomingMessage, maxBytes: number): AsyncGenerator<Buffer> {
  const formattedLimit = maxBytes >= MIB ? `${maxBytes / MIB} MiB` : `${maxBytes / 1024} KiB`
  const createLimitError = (): Error =>
    createTooLargeError(`The request body is larger than ${formattedLimit}`)
  if (Number(request.headers['content-length']) > maxBytes) throw createLimitError()
  let receivedBytes = 0
  try {
    // Destroying the request would close the socket before the error response is sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((receivedBytes += chunk.length) > maxBytes) break
      yield chunk
    }
  } catch {
    throw createValidationError('The request body was cut short')
  }
  if (receivedBytes > maxBytes) throw createLimitError()
}
