import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RunningSite } from '../e2e/support/running-site'

export function computePercentile(values: number[], rank: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1] ?? NaN
}

/** Returns the duration of `action` in milliseconds. */
export async function measureDuration(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await action()
  return performance.now() - start
}

/** Runs `action` `runCount` times sequentially and returns each duration in milliseconds. */
export async function measureRuns(
  runCount: number,
  action: (run: number) => Promise<unknown>,
): Promise<number[]> {
  const durationsMs: number[] = []
  for (let run = 0; run < runCount; run += 1) durationsMs.push(await measureDuration(() => action(run)))
  return durationsMs
}

/** Measures `task` while repeatedly requesting an uncached page and recording each request's latency. */
export async function measureWithConcurrentReads(
  site: RunningSite,
  task: () => Promise<unknown>,
): Promise<{ durationMs: number; latenciesMs: number[] }> {
  const latenciesMs: number[] = []
  // Warm-up: the first request to a new server is slow regardless of load.
  await site.fetchText('/news')
  let isDone = false
  const pendingDuration = measureDuration(task).finally(() => (isDone = true))
  while (!isDone) {
    latenciesMs.push(await measureDuration(() => site.fetchText(`/news?page=${latenciesMs.length + 1}`)))
    await sleep(20)
  }
  return { durationMs: await pendingDuration, latenciesMs }
}

/** Returns the server's current or peak RSS in MiB, including worker threads. Linux only. */
export function getServerMemoryMib({ server }: RunningSite, mode: 'now' | 'peak' = 'now'): number {
  const status = process.platform === 'linux' ? readFileSync(`/proc/${server?.pid}/status`, 'utf8') : ''
  return Number((mode === 'now' ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/).exec(status)?.[1]) / 1024
}

/** Prints one metric and, if `target` is given, whether it is met. */
export function reportMetric(
  name: string,
  value: number,
  unit: string,
  target?: { atMost: number } | { atLeast: number },
): void {
  const formattedValue = `${value.toLocaleString('en-US', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`
  let targetStatus = ''
  if (target) {
    const [isMet, bound] =
      'atMost' in target
        ? [value <= target.atMost, `≤ ${target.atMost}`]
        : [value >= target.atLeast, `≥ ${target.atLeast}`]
    targetStatus = `${isMet ? 'met' : 'MISSED'} (${bound})`
  }
  console.log(`  ${name.padEnd(62)}${formattedValue.padStart(16)}  ${targetStatus}`)
}
