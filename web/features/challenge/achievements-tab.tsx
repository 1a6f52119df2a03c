import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Achievement } from '#core/features/challenge/achievements'
import type { Score } from '#core/features/challenge/score'
import { formatNumber } from '#schemas/format-number'
import { EmptyState } from '#web/ui/layout'
import { ProgressBar } from '#web/ui/progress-bar'
import { Time } from '#web/ui/time'
import { AchievementBadge } from './achievement-badge'

export function AchievementsTab({
  achievements,
  score,
}: {
  achievements: Achievement[]
  score: Score
}): ReactNode {
  if (achievements.length === 0)
    return <EmptyState title="No achievements yet" text="Please come back soon." />
  const states = achievements.map((achievement) => ({
    achievement,
    ...score.achievements.find(({ achievementId }) => achievementId === achievement.id),
  }))
  return (
    <section>
      <h2 className="headline mb-6 text-heading">{`${states.filter(({ unlockedAt }) => unlockedAt).length} of ${achievements.length} unlocked`}</h2>
      <ul className="card-grid gap-4">
        {states.map(({ achievement, progress = 0, unlockedAt }) => (
          <li key={achievement.id} className={`card flex flex-col gap-4 ${unlockedAt ? 'border-gold' : ''}`}>
            <AchievementBadge achievement={achievement} isUnlocked={Boolean(unlockedAt)} />
            {unlockedAt ? (
              <p className="flex items-center gap-1.5 text-sm font-semibold text-green">
                <Check /> Unlocked <Time iso={unlockedAt} />
              </p>
            ) : (
              <ProgressBar
                label="Locked"
                value={progress}
                max={achievement.threshold}
                text={`${formatNumber(progress)}/${formatNumber(achievement.threshold)}`}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  )
}
