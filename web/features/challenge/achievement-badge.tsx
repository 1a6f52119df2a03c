import type { ReactNode } from 'react'
import type { Achievement } from '#core/features/challenge/achievements'
import { formatCount } from '#schemas/format-number'
import { BADGE_ICON_COMPONENTS } from './icons'

export function AchievementBadge({
  achievement: { badgeIcon, title, description, points },
  isUnlocked,
}: {
  achievement: Achievement
  isUnlocked: boolean
}): ReactNode {
  const Icon = BADGE_ICON_COMPONENTS[badgeIcon]
  return (
    <div className="flex grow items-start gap-4">
      <span
        className={`grid size-12 shrink-0 place-items-center rounded-full text-xl ${isUnlocked ? 'bg-gold text-navy' : 'border border-dashed border-edge text-muted'}`}
      >
        <Icon />
      </span>
      <div>
        <p className="headline text-lg">{title}</p>
        <p className="text-sm">{description}</p>
        {points > 0 && <p className="mt-1 text-sm font-bold">+{formatCount(points, 'point')}</p>}
      </div>
    </div>
  )
}

export function AchievementBanner({ achievements }: { achievements: Achievement[] }): ReactNode {
  if (achievements.length === 0) return null
  return (
    <div
      role="status"
      className="on-navy space-y-3 rounded-lg p-4 transition duration-500 starting:scale-95 starting:opacity-0"
    >
      <p className="kicker text-gold">
        {achievements.length > 1 ? 'Achievements unlocked' : 'Achievement unlocked'}
      </p>
      {achievements.map((achievement) => (
        <AchievementBadge key={achievement.id} achievement={achievement} isUnlocked />
      ))}
    </div>
  )
}
