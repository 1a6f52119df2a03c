import { Link } from '@remix-run/react'
import { Check, X } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import type { PublicQuestion } from '#core/features/challenge/questions'
import type { Score } from '#core/features/challenge/score'
import { TOPICS } from '#schemas/features/challenge/options'
import { formatCount } from '#schemas/format-number'
import { LEVELS, listOptionValues } from '#schemas/options'
import { Badge, LEVEL_TONES } from '#web/ui/badge'
import { EmptyState } from '#web/ui/layout'
import { TOPIC_ICONS } from './icons'

interface Props {
  questions: PublicQuestion[]
  score: Score
  buildQueryString(question: PublicQuestion): string
  /** The id of the question that the player just closed, whose link receives focus. */
  focusQuestionId: string | undefined
}

function Outcome({ isCorrect, points }: { isCorrect: boolean | undefined; points: number }): ReactNode {
  if (isCorrect === undefined) return <span className="text-muted">{formatCount(points, 'point')}</span>
  return (
    <span className={`flex items-center gap-1 ${isCorrect ? 'text-green' : 'text-red'}`}>
      {isCorrect ? <Check /> : <X />} {isCorrect ? 'Correct' : 'Missed'}
    </span>
  )
}

export function QuestionList({ questions, score, buildQueryString, focusQuestionId }: Props): ReactNode {
  const focusLinkRef = useRef<HTMLAnchorElement>(null)
  useEffect(() => focusLinkRef.current?.focus(), [])
  const outcomes = new Map(score.answered.map(({ assessmentId, isCorrect }) => [assessmentId, isCorrect]))

  return (
    <div className="space-y-10">
      <p role="status" className="sr-only">
        {formatCount(questions.length, 'challenge')}
      </p>
      {questions.length === 0 && (
        <EmptyState title="No challenges match" text="Try another category or difficulty." />
      )}
      {listOptionValues(TOPICS).map((topic) => {
        const topicQuestions = questions.filter(({ category }) => category === topic)
        const Icon = TOPIC_ICONS[topic]
        if (topicQuestions.length === 0) return null
        return (
          <section key={topic} className="border-t-2 border-ink pt-3">
            <div className="mb-4 flex flex-wrap items-baseline justify-between gap-x-4">
              <h2 className="headline flex items-center gap-2.5 text-subheading">
                <Icon className="text-brand" /> {TOPICS[topic]}
              </h2>
              <p className="needs-script text-sm text-muted">{`${topicQuestions.filter(({ id }) => outcomes.has(id)).length} of ${topicQuestions.length} this week`}</p>
            </div>
            <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
              {topicQuestions.map((question) => (
                <li
                  key={question.id}
                  className={`card flex flex-col gap-1 p-4 hover:border-brand ${outcomes.has(question.id) ? 'bg-wash' : ''}`}
                >
                  <h3 className="font-semibold">
                    <Link
                      ref={question.id === focusQuestionId ? focusLinkRef : undefined}
                      to={{ search: buildQueryString(question) }}
                      preventScrollReset
                      className="card-link"
                    >
                      {question.title}
                    </Link>
                  </h3>
                  <p className="grow text-sm text-muted">{question.description}</p>
                  <p className="mt-1.5 flex items-center justify-between gap-3 text-sm font-semibold">
                    <Badge tone={LEVEL_TONES[question.difficulty]}>{LEVELS[question.difficulty]}</Badge>{' '}
                    <Outcome isCorrect={outcomes.get(question.id)} points={question.points} />
                  </p>
                </li>
              ))}
            </ul>
          </section>
        )
      })}
    </div>
  )
}
