import type { Context } from 'hono'
import { AppError } from '#core/lib/errors'

export const DONE_RESPONSE_BODY = { done: true }

export const MAX_BODY_BYTES = 64 * 1024

/** The client disconnected or timed out, which is not an internal error. */
function throwIncompleteBody(): never {
  throw new AppError(400, 'cut_short', 'The request body was cut short.')
}

/** Throws `tooLargeError` above `maxBytes`. Hono's own body limit fails on a request without Content-Length. */
export async function readLimitedBody(
  c: Context,
  maxBytes: number,
  tooLargeError = new AppError(413, 'too_large', `The request body is larger than ${maxBytes / 1024} kB.`),
): Promise<Buffer> {
  if (Number(c.req.header('content-length')) > maxBytes) throw tooLargeError
  const chunks: Uint8Array[] = []
  let byteCount = 0
  const reader = c.req.raw.body?.getReader()
  const readChunk = async (): Promise<Uint8Array | undefined> =>
    (await reader?.read().catch(throwIncompleteBody))?.value
  for (let chunk = await readChunk(); chunk; chunk = await readChunk()) {
    byteCount += chunk.length
    if (byteCount > maxBytes) throw tooLargeError
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Can be called repeatedly, since Hono caches the text. `limitRequestBody` has already bounded its size. */
export async function readJsonBody(c: Context): Promise<unknown> {
  const text = await c.req.text()
  try {
    return JSON.parse(text)
  } catch {
    throw new AppError(400, 'bad_json', 'The request body is not valid JSON.')
  }
}
