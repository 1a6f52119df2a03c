import pLimit from 'p-limit'
import { createUnreadableSourceError, type SourceParseResult } from '#core/features/sources/parse-result'
import { IdleWorker } from '#core/lib/idle-worker'
import { SECOND } from '#core/lib/time'
import type { SourceFile } from './parse-source-file'

const PARSE_TIMEOUT_MS = 60 * SECOND

export type SourceFileParser = (file: SourceFile, signal?: AbortSignal) => Promise<SourceParseResult>

async function parseInWorker(
  workerFile: string,
  file: SourceFile,
  signal?: AbortSignal,
): Promise<SourceParseResult> {
  signal?.throwIfAborted()
  const worker = new IdleWorker<SourceFile, SourceParseResult>(workerFile, {
    resourceLimits: { maxOldGenerationSizeMb: 768 },
  })
  const timeoutSignal = AbortSignal.timeout(PARSE_TIMEOUT_MS)
  try {
    return await worker.runJob(file, AbortSignal.any([timeoutSignal, signal ?? timeoutSignal]))
  } catch (error) {
    throw createUnreadableSourceError(
      timeoutSignal.aborted
        ? `Reading it took over ${PARSE_TIMEOUT_MS / SECOND} seconds.`
        : (error as Error).message,
    )
  } finally {
    await worker.close()
  }
}

/** Parses two files at a time, off the main thread. Each gets its own worker, whose memory is freed on exit. */
export function createWorkerParser(workerFile: string): SourceFileParser {
  const limitConcurrency = pLimit(2)
  return (file, signal) => limitConcurrency(() => parseInWorker(workerFile, file, signal))
}
