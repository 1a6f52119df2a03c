import pino from 'pino'

/** Writes JSON lines to stderr, which leaves stdout for a command's output. */
export const log = pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr)

/** Libraries attach requests, with their headers and URLs, to errors; only the message and stack are logged. */
export function logError(operation: string, error: unknown, requestId?: string): void {
  const { message, stack } = error instanceof Error ? error : { message: String(error), stack: undefined }
  log.error({ during: operation, requestId, stack }, message)
}
