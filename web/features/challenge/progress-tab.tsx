import { Link } from '@remix-run/react'
import { useId, useRef, type ReactNode } from 'react'
import type { SuggestedLesson } from '#core/features/challenge/lessons'
import type { Score } from '#core/features/challenge/score'
import { TOPICS } from '#schemas/features/challenge/options'
import { formatCount, formatNumber } from '#schemas/format-number'
import { listOptionValues } from '#schemas/options'
import { EmptyState, Section } from '#web/ui/layout'
import { ProgressBar } from '#web/ui/progress-bar'
import { showToast } from '#web/ui/toasts'
import { useLoadedScore, type PlayerState } from './use-player'
import { WeeklyPanel } from './weekly-panel'

function EraseProgressButton({ onErase }: { onErase(): Promise<void> }): ReactNode {
  const id = useId()
  const dialogRef = useRef<HTMLDialogElement>(null)

  function handleConfirm(): void {
    onErase().then(
      () => {
        showToast('success', 'Progress erased', 'Your next answer starts a new game.')
        document.getElementById('main')?.focus()
      },
      () => showToast('error', 'We could not erase your progress', 'Check your connection, then try again.'),
    )
  }

  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">
        Your progress belongs to this browser, and is deleted after a year without play. If the browser blocks
        site data, you start afresh each time you load the page.
      </p>
      <button onClick={() => dialogRef.current?.showModal()} className="button text-red">
        Erase My Progress
      </button>
      <dialog
        ref={dialogRef}
        aria-labelledby={id}
        className="card fixed m-auto w-md max-w-[calc(100%-2rem)] text-ink backdrop:bg-navy/70"
      >
        <form method="dialog" className="space-y-4">
          <h2 id={id} className="headline text-subheading">
            Erase your progress?
          </h2>
          <p>Your score, streak, achievements and places on the leaderboards will be deleted for good.</p>
          <div className="flex flex-wrap gap-3">
            <button className="button button-primary">Keep It</button>
            <button onClick={handleConfirm} className="button text-red">
              Erase Everything
            </button>
          </div>
        </form>
      </dialog>
    </div>
  )
}

function ScoreSummary({
  totalScore,
  totalQuestions,
  correctAnswers,
  level,
  streak,
  correctInARow,
}: Score): ReactNode {
  const stats = {
    Answered: formatNumber(totalQuestions),
    Correct: `${formatNumber(correctAnswers)} (${Math.round((100 * correctAnswers) / totalQuestions)}%)`,
    'Longest streak': formatCount(streak.best, 'day'),
    'Most right in a row': formatNumber(correctInARow.best),
  }
  return (
    <div className="space-y-6">
      <p className="headline text-display">{formatCount(totalScore, 'point')}</p>
      {level.next && (
        <ProgressBar
          label={`${level.title} to ${level.next.title}`}
          value={totalScore - level.points}
          max={level.next.points - level.points}
          text={`${formatNumber(level.next.points - totalScore)} to go`}
        />
      )}
      <dl className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        {Object.entries(stats).map(([label, value]) => (
          <div key={label} className="border-l-4 border-gold pl-3">
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="headline text-subheading">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  )
}

function WeakestCategoryCard({ score, lessons }: { score: Score; lessons: SuggestedLesson[] }): ReactNode {
  const topic = score.weakestCategory
  if (!topic) return <p className="card">No weak spot so far. Try a new category or a harder question.</p>
  const { correct, total } = score.categoryBreakdown[topic]
  const lesson = lessons.find(({ category }) => category === topic)
  return (
    <section className="on-navy space-y-3 rounded-lg p-5 sm:p-6">
      <h2>
        <span className="kicker block text-gold">Your weakest category</span>{' '}
        <span className="headline text-heading">{TOPICS[topic]}</span>
      </h2>
      <p className="text-mist">{`You got ${correct} of ${total} right.`}</p>
      {lesson && (
        <Link to={lesson.path} className="block py-2 font-semibold underline underline-offset-4">
          Read the lesson: {lesson.title}
        </Link>
      )}
      <Link to={{ search: `?category=${topic}` }} className="button button-gold">
        Practise {TOPICS[topic]}
      </Link>
    </section>
  )
}

export function ProgressTab({
  player,
  lessons,
}: {
  player: PlayerState
  lessons: SuggestedLesson[]
}): ReactNode {
  const score = useLoadedScore(player)
  if (!score)
    return !player.isUnreachable && <p className="needs-script min-h-64 text-muted">Loading your progress…</p>
  if (score.totalQuestions === 0) {
    return (
      <EmptyState
        title="No progress yet"
        text="Answer a few questions to see where you are strong, and what to learn next."
      >
        <Link to={{ search: '' }} className="button button-primary">
          Choose a Challenge
        </Link>
      </EmptyState>
    )
  }
  return (
    <div className="with-sidebar">
      <div className="space-y-10">
        <Section title="Your Cyber Score" text={`You play as ${score.nickname}.`}>
          <ScoreSummary {...score} />
        </Section>
        <Section title="By category">
          <div className="grid gap-x-10 gap-y-5 sm:grid-cols-2">
            {listOptionValues(TOPICS).map((topic) => {
              const { correct, total } = score.categoryBreakdown[topic]
              const text = total > 0 ? `${correct}/${total}` : 'Not tried'
              return (
                <ProgressBar key={topic} label={TOPICS[topic]} value={correct} max={total || 1} text={text} />
              )
            })}
          </div>
        </Section>
      </div>
      <div className="space-y-6">
        <WeakestCategoryCard score={score} lessons={lessons} />
        <WeeklyPanel {...score.weeklyChallenge} />
        <EraseProgressButton onErase={player.eraseProgress} />
      </div>
    </div>
  )
}
