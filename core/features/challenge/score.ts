import { getSingleton, listEntries, type Content } from '#core/catalog/content'
import { TOPICS, type Topic } from '#schemas/features/challenge/options'
import { listOptionValues } from '#schemas/options'
import { computeAchievementProgress, listAchievements } from './achievements'
import { getNextWeekStart } from './calendar'
import {
  advancePlayerStats,
  computeGoals,
  WEEKLY_BONUS_POINTS,
  type AnswerCounts,
  type PlayerStats,
} from './player-stats'
import type { Player } from './players'

interface LevelThreshold {
  title: string
  points: number
}

export interface Score extends Pick<Player, 'nickname' | 'answered'> {
  totalScore: number
  totalQuestions: number
  correctAnswers: number
  categoryBreakdown: Record<Topic, AnswerCounts>
  weakestCategory: Topic | null
  level: LevelThreshold & { next: LevelThreshold | null }
  streak: { days: number; best: number }
  correctInARow: { now: number; best: number }
  dailyGoal: { done: number; goal: number; completed: boolean }
  weeklyChallenge: { done: number; goal: number; completed: boolean; bonus: number; endsAt: string }
  achievements: { achievementId: string; progress: number; unlockedAt: string | null }[]
}

const DEFAULT_LEVEL: LevelThreshold = { title: 'Beginner', points: 0 }

export function getLevel(score: number, levels: LevelThreshold[]): Score['level'] {
  const sortedLevels = levels
    .map(({ title, points }) => ({ title, points }))
    .sort((a, b) => a.points - b.points)
  const currentLevel = sortedLevels.findLast(({ points }) => points <= score) ?? DEFAULT_LEVEL
  return { ...currentLevel, next: sortedLevels.find(({ points }) => points > score) ?? null }
}

/**
 * Returns the category with the lowest ratio of correct answers; a tie goes to the most incorrect answers. Returns null
 * if no answer is incorrect.
 */
export function findWeakestCategory(
  categories: PlayerStats['categories'],
  publishedTopics: Topic[],
): Topic | null {
  const missedTopics = publishedTopics.flatMap((topic) => {
    const count = categories[topic]
    return count && count.correct < count.total ? [{ topic, ...count }] : []
  })
  return (
    missedTopics.sort((a, b) => a.correct / a.total - b.correct / b.total || b.total - a.total)[0]?.topic ??
    null
  )
}

export function computeScore(content: Content, player: Player, timeZone?: string): Score {
  const stats = advancePlayerStats(player.stats, content.now, timeZone)
  const questions = listEntries(content, 'assessment')
  const goals = computeGoals(questions.length)
  const breakdown = listOptionValues(TOPICS).map((topic) => [
    topic,
    stats.categories[topic] ?? { correct: 0, total: 0 },
  ])
  return {
    totalScore: stats.score,
    totalQuestions: stats.answered,
    correctAnswers: stats.correct,
    categoryBreakdown: Object.fromEntries(breakdown) as Score['categoryBreakdown'],
    weakestCategory: findWeakestCategory(stats.categories, [
      ...new Set(questions.map(({ category }) => category)),
    ]),
    nickname: player.nickname,
    level: getLevel(stats.score, getSingleton(content, 'challengePage').levels),
    streak: { days: stats.streak.days, best: stats.streak.best },
    correctInARow: { now: stats.run, best: stats.bestRun },
    dailyGoal: { done: stats.day.answered, goal: goals.daily, completed: stats.day.met },
    weeklyChallenge: {
      done: stats.week.answered,
      goal: goals.weekly,
      completed: stats.week.met,
      bonus: WEEKLY_BONUS_POINTS,
      endsAt: getNextWeekStart(content.now).toISOString(),
    },
    answered: player.answered,
    achievements: listAchievements(content).map((achievement) => {
      const unlock = player.unlocks.find(({ achievementId }) => achievementId === achievement.id)
      const progress = unlock ? achievement.threshold : computeAchievementProgress(achievement, stats)
      return { achievementId: achievement.id, progress, unlockedAt: unlock?.unlockedAt ?? null }
    }),
  }
}
