import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { getPriority } from 'node:os'
import { expect, onTestFinished, test } from 'vitest'
import { lowerPriority } from './low-priority'

test.skipIf(process.platform !== 'linux')(
  'lowers the priority of every thread of a running process',
  async () => {
    const child = spawn(process.execPath, ['-e', 'console.log(); process.stdin.resume()'])
    onTestFinished(() => void child.kill())
    await once(child.stdout, 'data')
    lowerPriority(child.pid)
    const priorities = readdirSync(`/proc/${child.pid}/task`).map((threadId) => getPriority(Number(threadId)))
    expect(priorities.length).toBeGreaterThan(1)
    expect(Math.min(...priorities)).toBeGreaterThanOrEqual(10)
  },
)
