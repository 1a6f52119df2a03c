import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { waitForShutdownSignal } from './shutdown'

vi.mock('./log', () => ({ log: { warn() {} } }))

let sendSignal

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] })
  vi.spyOn(process, 'exit').mockImplementation(() => undefined)
  vi.spyOn(process, 'on').mockImplementation((_signal, listener) => {
    sendSignal = listener
    return process
  })
  const signalled = waitForShutdownSignal()
  sendSignal('SIGINT')
  await signalled
})

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

test('a shutdown that hangs ends after 10 seconds', () => {
  vi.advanceTimersByTime(9_999)
  expect(process.exit).not.toHaveBeenCalled()
  vi.advanceTimersByTime(1)
  expect(process.exit).toHaveBeenCalledWith(1)
})

test('a second signal ends the process, unless it is the copy that npm forwards', () => {
  sendSignal('SIGINT')
  expect(process.exit).not.toHaveBeenCalled()
  vi.advanceTimersByTime(500)
  sendSignal('SIGINT')
  expect(process.exit).toHaveBeenCalledWith(1)
})
