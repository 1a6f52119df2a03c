import { createReadStream } from 'node:fs'
import { pipeline, type Transform } from 'node:stream'
import { createGunzip } from 'node:zlib'
import type { ContentImportOptions, ImportFile } from '#core/imports/importer'
import { assertUnpackedSize, createUnusableFileError } from '#core/imports/limits'
import { MIB } from '#core/lib/bytes'
import { decodeStream } from '#core/lib/decode'
import { isGzip } from './sniff'

type OnProgress = ContentImportOptions['onProgress']

/** An error in either stream propagates to the consumer of the result. */
function pipeThrough(source: AsyncIterable<Buffer>, target: Transform): Transform {
  return pipeline(source, target, () => {})
}

/** Streams the bytes of `file`, decompressing gzip. */
export async function* streamBytes(file: ImportFile, onProgress?: OnProgress): AsyncGenerator<Buffer> {
  const fileStream = createReadStream(file.path)
  const chunks: AsyncIterable<Buffer> = isGzip(file.head)
    ? pipeThrough(fileStream, createGunzip())
    : fileStream
  let decompressedBytes = 0
  try {
    for await (const chunk of chunks) {
      assertUnpackedSize(file, (decompressedBytes += chunk.length))
      onProgress?.({ step: 'Reading the file', done: fileStream.bytesRead, total: file.size })
      yield chunk
    }
  } catch (error) {
    const isZlibError = (error as NodeJS.ErrnoException).code?.startsWith('Z_')
    throw isZlibError
      ? createUnusableFileError('The compressed file is cut off or damaged. Download it again.')
      : error
  }
}

/** For exports in XML or JSON, which both standards define as UTF-8 unless declared otherwise. */
export function streamText(bytes: AsyncIterable<Buffer>): AsyncIterable<string> {
  return decodeStream(bytes, 'utf-8')
}

export async function* streamLines(
  text: AsyncIterable<string>,
  maxLineLength = Infinity,
): AsyncGenerator<string> {
  let partialLine = ''
  for await (const chunk of text) {
    const lines = chunk.split('\n')
    lines[0] = partialLine + lines[0]
    if (lines[0].length > maxLineLength)
      throw createUnusableFileError(`The file has a line of more than ${maxLineLength / MIB} MB.`)
    partialLine = lines.pop() ?? ''
    yield* lines
  }
  if (partialLine) yield partialLine
}
