import { useNavigate, useSearchParams } from '@remix-run/react'
import { useState, type ReactNode } from 'react'
import type { Achievement } from '#core/features/challenge/achievements'
import { filterUnanswered, getStartingPool, pickNextQuestion } from '#core/features/challenge/next-question'
import type { PublicQuestion } from '#core/features/challenge/questions'
import { TOPICS } from '#schemas/features/challenge/options'
import { findOption, LEVELS } from '#schemas/options'
import { FilterForm, SelectFilter } from '#web/ui/filter-form'
import { EmptyState } from '#web/ui/layout'
import { AchievementBanner } from './achievement-badge'
import type { PageQuestion } from './challenge.server'
import { QuestionList } from './question-list'
import { QuestionView } from './question-view'
import { TodayPanel } from './today-panel'
import type { PlayerState } from './use-player'
import { WeeklyPanel } from './weekly-panel'

/** The questions answered since the player left the list, and the achievements that the last answer unlocked. */
interface PlaySession {
  playedIds: string[]
  newAchievements: Achievement[]
}

export function PlayTab({
  questions,
  player,
}: {
  questions: PageQuestion[]
  player: PlayerState
}): ReactNode {
  const [query] = useSearchParams()
  const navigate = useNavigate()
  const category = findOption(TOPICS, query.get('category'))
  const difficulty = findOption(LEVELS, query.get('difficulty'))
  const filteredQuestions = questions.filter(
    (question) =>
      (!category || question.category === category) && (!difficulty || question.difficulty === difficulty),
  )
  const activeQuestion = questions.find(({ id }) => id === query.get('question'))

  const [playSession, setPlaySession] = useState<PlaySession>({ playedIds: [], newAchievements: [] })
  const [view, setView] = useState<{ activeId?: string; previousId?: string }>({
    activeId: activeQuestion?.id,
  })
  if (view.activeId !== activeQuestion?.id) {
    setView({ activeId: activeQuestion?.id, previousId: view.activeId })
    if (activeQuestion)
      setPlaySession({ playedIds: view.activeId ? playSession.playedIds : [], newAchievements: [] })
  }

  function buildQueryString(question?: PublicQuestion): string {
    const parameters = {
      ...(category && { category }),
      ...(difficulty && { difficulty }),
      ...(question && { question: question.id }),
    }
    return `?${new URLSearchParams(parameters)}`
  }

  function openNextQuestion(pool: PublicQuestion[], playedIds: string[]): void {
    const nextQuestion = pickNextQuestion(pool, player.score, playedIds)
    navigate(
      { search: buildQueryString(nextQuestion) },
      { replace: Boolean(activeQuestion), preventScrollReset: true },
    )
  }

  if (activeQuestion) {
    return (
      <QuestionView
        key={activeQuestion.id}
        question={activeQuestion}
        player={player}
        listQueryString={buildQueryString()}
        onAnswered={({ newAchievements }) =>
          setPlaySession({ playedIds: [...playSession.playedIds, activeQuestion.id], newAchievements })
        }
        onNext={() => openNextQuestion(filteredQuestions, playSession.playedIds)}
      />
    )
  }
  if (questions.length === 0) return <EmptyState title="No challenges yet" text="Please come back soon." />

  return (
    <div className="space-y-8">
      {query.get('question') && (
        <p role="status" className="card">
          That challenge is no longer available. Here are the others.
        </p>
      )}
      <AchievementBanner achievements={playSession.newAchievements} />
      <div className="needs-script grid gap-4 md:grid-cols-2 md:gap-6">
        <TodayPanel
          player={player}
          remainingCount={filterUnanswered(questions, player.score).length}
          onPlay={() => openNextQuestion(getStartingPool(questions, filteredQuestions, player.score), [])}
        />
        <WeeklyPanel {...player.score.weeklyChallenge} />
      </div>
      <div className="max-w-2xl">
        <FilterForm label="Filter challenges">
          <SelectFilter
            name="category"
            label="Category"
            allLabel="All Categories"
            options={TOPICS}
            value={category}
          />
          <SelectFilter
            name="difficulty"
            label="Difficulty"
            allLabel="All Difficulties"
            options={LEVELS}
            value={difficulty}
          />
        </FilterForm>
      </div>
      <QuestionList
        questions={filteredQuestions}
        score={player.score}
        buildQueryString={buildQueryString}
        focusQuestionId={view.previousId}
      />
    </div>
  )
}
