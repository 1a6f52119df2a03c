// Test files share a process, so each one leaves the globals as it found them.
import { afterAll, vi } from 'vitest'

const initialUmask = process.umask()

afterAll(() => {
  vi.useRealTimers().unstubAllEnvs().unstubAllGlobals()
  // Opening a data directory restricts the umask.
  process.umask(initialUmask)
})
