import { readdirSync } from 'node:fs'
import { constants, getPriority, setPriority } from 'node:os'

/** On Linux each thread has its own priority, and Node starts most before any application code runs. */
function listThreadIds(pid: number): number[] {
  return process.platform === 'linux' ? readdirSync(`/proc/${pid}/task`).map(Number) : [pid]
}

/** Lowers the priority of every thread of `pid`, so that the server is scheduled first under CPU contention. */
export function lowerPriority(pid = process.pid): void {
  try {
    for (const threadId of listThreadIds(pid))
      setPriority(threadId, Math.max(getPriority(threadId), constants.priority.PRIORITY_BELOW_NORMAL))
  } catch {
    // The thread has exited, or a sandbox forbids this. Priority does not affect correctness.
  }
}
