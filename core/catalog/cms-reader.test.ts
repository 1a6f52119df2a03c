import { Subject } from 'rxjs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createCmsReader } from './cms-reader'

test('a change that is not yet visible to queries is emitted again', () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const events = new Subject()
  const changedIds = []
  createCmsReader({ withConfig: () => ({ listen: () => events }) }).watchChanges({
    onChange: (id) => changedIds.push(id),
  })
  events.next({ type: 'mutation', documentId: 'early', visibility: 'transaction' })
  events.next({ type: 'mutation', documentId: 'indexed', visibility: 'query' })
  vi.runAllTimers()
  expect(changedIds).toEqual(['early', 'indexed', 'early'])
})
