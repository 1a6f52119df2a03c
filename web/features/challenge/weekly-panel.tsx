import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Score } from '#core/features/challenge/score'
import { formatCount } from '#schemas/format-number'
import { ProgressBar } from '#web/ui/progress-bar'
import { Time } from '#web/ui/time'

export function WeeklyPanel({
  done: answeredCount,
  goal,
  bonus,
  completed,
  endsAt,
}: Score['weeklyChallenge']): ReactNode {
  const displayedCount = completed ? goal : Math.min(answeredCount, goal)
  return (
    <section className="card space-y-3">
      <h2 className="headline flex items-center gap-2 text-subheading">
        <Trophy className="text-yellow" /> Weekly Challenge
      </h2>
      <p>
        {completed
          ? `Done! The ${bonus} bonus points are yours.`
          : `Complete ${formatCount(goal, 'assessment')} this week for ${bonus} bonus points.`}
      </p>
      <ProgressBar label="This week" value={displayedCount} max={goal} text={`${displayedCount}/${goal}`} />
      <p className="text-sm text-muted">
        Every question can score again: <Time iso={endsAt} format="dateTime" />
      </p>
    </section>
  )
}
