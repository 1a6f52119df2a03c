import { listEntries, type Content } from '#core/catalog/content'
import type { Entry } from '#core/catalog/entry'
import type { AchievementRule, Topic } from '#schemas/features/challenge/options'
import { addPoints, type PlayerStats } from './player-stats'

export type Achievement = Pick<
  Entry<'achievement'>,
  'id' | 'title' | 'description' | 'points' | 'badgeIcon' | 'rule' | 'threshold'
> & { category: Topic | null }

const RULE_METRICS: Record<AchievementRule, (stats: PlayerStats, category: Topic | null) => number> = {
  answered: (stats) => stats.answered,
  correct: (stats) => stats.correct,
  'correct-in-a-row': (stats) => stats.run,
  'correct-in-category': (stats, category) => (category && stats.categories[category]?.correct) ?? 0,
  'correct-advanced': (stats) => stats.correctAdvanced,
  'correct-quickly': (stats) => stats.correctQuickly,
  categories: (stats) => Object.values(stats.categories).filter(({ correct }) => correct > 0).length,
  streak: (stats) => stats.streak.days,
  'daily-goals': (stats) => stats.dailyGoalsMet,
  'weekly-challenges': (stats) => stats.weeklyGoalsMet,
  score: (stats) => stats.score,
}

export function listAchievements(content: Content): Achievement[] {
  const publishedCategoryCount = new Set(listEntries(content, 'assessment').map(({ category }) => category))
    .size
  return listEntries(content, 'achievement').map((entry) => {
    const { id, title, description, points, badgeIcon, rule } = entry
    const threshold =
      rule === 'categories' ? Math.min(entry.threshold, publishedCategoryCount || 1) : entry.threshold
    const category = rule === 'correct-in-category' ? entry.category : null
    return { id, title, description, points, badgeIcon, rule, threshold, category }
  })
}

export function computeAchievementProgress(
  { rule, category, threshold }: Achievement,
  stats: PlayerStats,
): number {
  return Math.min(RULE_METRICS[rule](stats, category), threshold)
}

/**
 * Awards each achievement in `lockedAchievements` that has reached its threshold. Recurses, because bonus points can
 * unlock a score achievement.
 */
export function awardAchievements(
  stats: PlayerStats,
  lockedAchievements: Achievement[],
): { stats: PlayerStats; earned: Achievement[] } {
  const reachedAchievements = lockedAchievements.filter(
    (achievement) => computeAchievementProgress(achievement, stats) === achievement.threshold,
  )
  if (reachedAchievements.length === 0) return { stats, earned: [] }
  const bonusPoints = reachedAchievements.reduce((sum, { points }) => sum + points, 0)
  const nextResult = awardAchievements(
    addPoints(stats, bonusPoints),
    lockedAchievements.filter((achievement) => !reachedAchievements.includes(achievement)),
  )
  return { stats: nextResult.stats, earned: [...reachedAchievements, ...nextResult.earned] }
}
