import { gunzipSync } from 'node:zlib'
import { normalizeFeed, parseRawFeed } from '#core/features/feeds/parse-feed'
import {
  createFileTooLargeError,
  createUnreadableSourceError,
  getMaxFileBytes,
  type FileKind,
  type SourceParseResult,
} from '#core/features/sources/parse-result'
import { isCisaFeed, parseAdvisories } from '#core/features/threats/adapters/cisa'
import { parseEpss } from '#core/features/threats/adapters/epss'
import { parseBreaches } from '#core/features/threats/adapters/hibp'
import { parseIncidents } from '#core/features/threats/adapters/incidents'
import { parseKev } from '#core/features/threats/adapters/kev'
import { isGzip } from '#core/imports/files/sniff'
import { decodeFile } from '#core/lib/decode'

export interface SourceFile {
  kind: FileKind
  bytes: Uint8Array
  now: string
  /** Absent for a file that is imported. */
  download?: { url: string; charset?: string }
}

/** Removes up to two layers, for a .gz file that its server compresses again. */
export function decompressGzip(bytes: Uint8Array, maxBytes: number, maxLayerCount = 2): Buffer {
  if (!isGzip(bytes) || maxLayerCount === 0) return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  let decompressed: Buffer
  try {
    decompressed = gunzipSync(bytes, { maxOutputLength: maxBytes })
  } catch (error) {
    throw error instanceof RangeError
      ? createFileTooLargeError(maxBytes)
      : createUnreadableSourceError('The compressed file is cut off or damaged.')
  }
  return decompressGzip(decompressed, maxBytes, maxLayerCount - 1)
}

/** Slow for a large file, so the server calls it through createWorkerParser. */
export async function parseSourceFile({
  kind,
  bytes,
  now,
  download,
}: SourceFile): Promise<SourceParseResult> {
  // The file's declared encoding overrides the header's charset, which is often the server's default.
  const text = await decodeFile(decompressGzip(bytes, getMaxFileBytes(kind)), download?.charset)
  if (!text.trim()) throw createUnreadableSourceError('The file is empty.')
  if (/^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body)\b/i.test(text))
    throw createUnreadableSourceError('This is a web page, not a feed or a data file. Check the address.')

  switch (kind) {
    case 'kev':
      return parseKev(text)
    case 'epss':
      return parseEpss(text, now)
    case 'hibp':
      return parseBreaches(text)
    case 'incidents':
      return parseIncidents(text, now)
    default: {
      const raw = parseRawFeed(text)
      const isAdvisories = kind === 'cisa' || (!download && isCisaFeed(raw))
      return isAdvisories
        ? parseAdvisories(raw, now, download?.url)
        : { kind, ...normalizeFeed(raw, download?.url) }
    }
  }
}
