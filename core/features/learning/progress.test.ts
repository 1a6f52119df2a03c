import fc from 'fast-check'
import { expect, test } from 'vitest'
import { computeProgress } from './progress'

test('in any module order, completed modules stay completed and only the first incomplete one is available', () => {
  const ids = [...'abcde']
  fc.assert(
    fc.property(fc.shuffledSubarray(ids), fc.subarray([...ids, 'deleted']), (order, completed) => {
      const { states, completedCount, remainingWeeks } = computeProgress(
        order.map((id) => ({ id, weeks: 2 })),
        completed,
      )
      expect(order.filter((_, index) => states[index] === 'completed')).toEqual(
        order.filter((id) => completed.includes(id)),
      )
      expect(states.filter((state) => state !== 'completed').join(' ')).toMatch(/^(available( locked)*)?$/)
      expect(remainingWeeks).toBe(2 * (order.length - completedCount))
    }),
    { seed: 6 },
  )
})
