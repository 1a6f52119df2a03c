import { expect, test } from 'vitest'
import { getStartingPool, pickNextQuestion } from './next-question'

const [easy, hard, unlisted] = [
  { id: 'easy', difficulty: 'beginner' },
  { id: 'hard', difficulty: 'advanced' },
  { id: 'unlisted', difficulty: 'beginner' },
]
const createScore = (...answeredQuestions) => ({
  totalQuestions: answeredQuestions.length,
  answered: answeredQuestions.map(({ id }) => ({ assessmentId: id })),
})

test.each([
  ['a newcomer gets an easy question', createScore(), [easy]],
  ['a player gets any that is listed', createScore(unlisted), [easy, hard]],
  ['one that can score beats the filters', createScore(easy, hard), [unlisted]],
  ['practice keeps to the filters', createScore(easy, hard, unlisted), [easy, hard]],
])('%s', (_, score, expectedPool) =>
  expect(getStartingPool([easy, hard, unlisted], [easy, hard], score)).toEqual(expectedPool),
)

test('prefers a question that can score, falls back to practice, and never repeats one in a play session', () => {
  expect(pickNextQuestion([easy, hard], createScore(easy), [])).toBe(hard)
  expect(pickNextQuestion([easy, hard], createScore(easy, hard), ['hard'])).toBe(easy)
  expect(pickNextQuestion([easy, hard], createScore(easy, hard), ['easy', 'hard'])).toBeUndefined()
})
