import { SECOND } from '#core/lib/time'
import { log } from './log'

const SHUTDOWN_TIMEOUT_MS = 10 * SECOND
/** Ctrl-C under npm arrives twice: from the terminal, and forwarded by npm. */
const DUPLICATE_SIGNAL_WINDOW_MS = 200

/** Acknowledged writes are already durable, so this loses no more than `kill -9` does. */
function forceExit(reason: string): never {
  log.warn(`Exiting before shutdown has finished: ${reason}.`)
  process.exit(1)
}

/** Resolves at the first SIGINT or SIGTERM. A second signal, or SHUTDOWN_TIMEOUT_MS, then ends the process. */
export function waitForShutdownSignal(): Promise<void> {
  return new Promise((resolve) => {
    let firstSignalMs: number | undefined
    function handleSignal(signal: NodeJS.Signals): void {
      if (firstSignalMs === undefined) {
        firstSignalMs = performance.now()
        setTimeout(() => forceExit(`timed out after ${SHUTDOWN_TIMEOUT_MS} ms`), SHUTDOWN_TIMEOUT_MS)
        resolve()
      } else if (performance.now() - firstSignalMs > DUPLICATE_SIGNAL_WINDOW_MS) {
        forceExit(`received a second signal, ${signal}`)
      }
    }
    process.on('SIGINT', handleSignal).on('SIGTERM', handleSignal)
  })
}
