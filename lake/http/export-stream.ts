import { ReadableStream as NodeReadableStream } from 'node:stream/web'
import * as z from 'zod'
import { parseInput, toLakeError } from '#lake/errors'
import { EXPORT_SIGNATURE_TTL_MS } from '#lake/export/asset-signatures'
import type { ExportCursor } from '#lake/export/export-page'
import type { LakeServices } from './context'

const optionsSchema = z.object({
  types: z.string().optional(),
  // The cursor mode of @sanity/export starts with an empty cursor, and ends when a response has none.
  nextCursor: z.literal('', 'The lake exports in one response and issues no cursors').optional(),
})

/** Streams every document as NDJSON. A page is read only when the client has consumed the previous one. */
export function createExportStream(
  { readers, options, exportKey }: LakeServices,
  search: Record<string, string>,
): ReadableStream {
  const { types } = parseInput(optionsSchema, search)
  const signing = { key: exportKey, expiresAt: Date.now() + EXPORT_SIGNATURE_TTL_MS }

  async function* readPages(): AsyncGenerator<Uint8Array> {
    let cursor: ExportCursor | undefined
    try {
      do {
        const page = await readers.read('exportPage', {
          types: types ? types.split(',') : undefined,
          cursor,
          signing,
        })
        const headerLength = page.indexOf(0x0a) + 1
        const header = new TextDecoder().decode(page.subarray(0, headerLength))
        cursor = (JSON.parse(header) as ExportCursor | null) ?? undefined
        if (page.length > headerLength) yield page.subarray(headerLength)
      } while (cursor)
    } catch (error) {
      // The status is already sent. @sanity/export fails on such a line instead of saving a partial archive.
      yield Buffer.from(`${JSON.stringify(toLakeError(error, options.onError))}\n`)
    }
  }

  return NodeReadableStream.from(readPages()) as ReadableStream
}
