import { clearLine, cursorTo } from 'node:readline'
import type { ImportProgress } from '#core/imports/importer'
import { SECOND } from '#core/lib/time'

export type ProgressCallback = (progress: ImportProgress) => void

export function throttleProgress(
  intervalMs: number,
  showProgress: ProgressCallback,
  initialDelayMs = 0,
): ProgressCallback {
  let nextAllowedTime = Date.now() + initialDelayMs
  return (progress) => {
    if (Date.now() < nextAllowedTime) return
    nextAllowedTime = Date.now() + intervalMs
    showProgress(progress)
  }
}

/** Shows progress on stderr while `callback` runs: on one line in a terminal, and as periodic lines in a log. */
export async function withProgress<Result>(
  callback: (onProgress: ProgressCallback) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process
  const clearProgress = (): unknown => stderr.isTTY && cursorTo(stderr, 0) && clearLine(stderr, 0)
  const intervalMs = stderr.isTTY ? SECOND / 5 : 5 * SECOND
  const showProgress: ProgressCallback = ({ step, done, total }) => {
    clearProgress()
    stderr.write(`${step}: ${Math.floor((100 * done) / total)}%${stderr.isTTY ? '' : '\n'}`)
  }
  return callback(throttleProgress(intervalMs, showProgress, intervalMs)).finally(clearProgress)
}
