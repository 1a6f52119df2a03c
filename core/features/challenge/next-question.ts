import type { PublicQuestion } from './questions'
import type { Score } from './score'

export function filterUnanswered(questions: PublicQuestion[], { answered }: Score): PublicQuestion[] {
  const answeredIds = new Set(answered.map(({ assessmentId }) => assessmentId))
  return questions.filter(({ id }) => !answeredIds.has(id))
}

/**
 * Returns the candidates for Play Now. Questions that can score take precedence over the filters, and a new player
 * starts with a beginner question.
 */
export function getStartingPool(
  allQuestions: PublicQuestion[],
  filteredQuestions: PublicQuestion[],
  score: Score,
): PublicQuestion[] {
  const unansweredQuestions = filterUnanswered(filteredQuestions, score)
  const beginnerQuestions =
    score.totalQuestions === 0
      ? unansweredQuestions.filter(({ difficulty }) => difficulty === 'beginner')
      : []
  return (
    [beginnerQuestions, unansweredQuestions, filterUnanswered(allQuestions, score), filteredQuestions].find(
      ({ length }) => length > 0,
    ) ?? allQuestions
  )
}

/** Returns a random question not in `playedIds`, preferring one that can still score over a practice question. */
export function pickNextQuestion(
  questions: PublicQuestion[],
  score: Score,
  playedIds: string[],
): PublicQuestion | undefined {
  const candidates = questions.filter(({ id }) => !playedIds.includes(id))
  const unansweredQuestions = filterUnanswered(candidates, score)
  const pool = unansweredQuestions.length > 0 ? unansweredQuestions : candidates
  return pool[Math.floor(Math.random() * pool.length)]
}
