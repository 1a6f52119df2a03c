import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Score } from '#core/features/challenge/score'
import { formatCount } from '#schemas/format-number'
import { useLoadedScore, type PlayerState } from './use-player'

function getPromptText(
  { totalQuestions, dailyGoal, streak }: Score,
  remainingCount: number,
): [title: string, text: string] {
  if (remainingCount === 0)
    return [
      'You have answered them all',
      'Your streak is safe until the new week starts. Until then, practise as much as you like.',
    ]
  if (totalQuestions === 0)
    return [
      `Start with ${formatCount(dailyGoal.goal, 'question')}`,
      'It takes a few minutes, and you need no account.',
    ]
  if (dailyGoal.completed)
    return [
      'Daily goal met',
      `Come back tomorrow to make it ${streak.days + 1} days in a row, or play on: ${formatCount(remainingCount, 'question')} can still score.`,
    ]
  if (dailyGoal.done > 0)
    return [
      `${Math.max(1, Math.min(remainingCount, dailyGoal.goal - dailyGoal.done))} to go today`,
      'Right or wrong, every new question counts towards your daily goal.',
    ]
  if (streak.days > 0)
    return [`Keep your ${streak.days}-day streak`, 'One new question today keeps it going.']
  return ['Welcome back', 'Answer a question today to start a new streak.']
}

interface Props {
  player: PlayerState
  /** The number of questions that can still score this week. */
  remainingCount: number
  onPlay(): void
}

export function TodayPanel({ player, remainingCount, onPlay }: Props): ReactNode {
  const score = useLoadedScore(player)
  const [title, text] = score
    ? getPromptText(score, remainingCount)
    : ['Ready to play?', 'A few questions take only a few minutes.']
  return (
    <section className="on-navy flex flex-col items-start gap-2 rounded-lg p-5 sm:p-6">
      <p className="kicker text-gold">Today</p>
      <h2 className="headline text-heading">{title}</h2>
      <p className="mb-2 min-h-[2lh] grow text-mist">{text}</p>
      <button onClick={onPlay} className="button button-gold px-6">
        <Play /> {remainingCount === 0 ? 'Practise' : 'Play Now'}
      </button>
    </section>
  )
}
