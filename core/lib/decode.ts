import { pipeline } from 'node:stream'
import { text as readAll } from 'node:stream/consumers'
import { DecodeStream } from 'encoding-sniffer'
import { chardet } from 'jschardet'

/** Given more candidates, the detector misreads a short Western text as Baltic or Central European. */
const DETECTOR_OPTIONS = { includeEncodings: ['utf-8', 'windows-1252'], maxBytes: Number.MAX_SAFE_INTEGER }

/**
 * Decodes every imported or fetched file. A byte-order mark or an XML declaration wins. Without one, `encodingHint`
 * counts: the name of an encoding, or the bytes to detect it from.
 */
export function decodeStream(
  chunks: Iterable<Buffer> | AsyncIterable<Buffer>,
  encodingHint: string | Buffer,
): AsyncIterable<string> {
  const encoding =
    typeof encodingHint === 'string' ? encodingHint : chardet.detect(encodingHint, DETECTOR_OPTIONS).encoding
  return pipeline(chunks, new DecodeStream({ defaultEncoding: encoding ?? undefined }), () => {})
}

/** `charset` is what an HTTP response or the file's format specifies. */
export function decodeFile(bytes: Buffer, charset?: string): Promise<string> {
  return readAll(decodeStream([bytes], charset ?? bytes))
}
