import { Readable } from 'node:stream'
import { extract, type Header } from 'tar-stream'
import { isAppError, type AppError } from './errors'

/**
 * Calls `handleEntry` for each entry in order, and discards what it does not read. Any error other than an AppError or
 * a system error means that the tarball is corrupt.
 */
export async function readTarball(
  bytes: AsyncIterable<Buffer>,
  handleEntry: (header: Header, content: AsyncIterable<Buffer>) => Promise<void>,
  createCorruptionError: (cause: string) => AppError,
): Promise<void> {
  const entries = extract()
  const source = Readable.from(bytes).on('error', (error) => entries.destroy(error))
  source.pipe(entries as unknown as NodeJS.WritableStream)
  try {
    for await (const entry of entries) {
      await handleEntry(entry.header, entry as AsyncIterable<Buffer>)
      entry.resume()
    }
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException
    throw isAppError(error) || syscall ? error : createCorruptionError(message)
  } finally {
    source.destroy()
  }
}
