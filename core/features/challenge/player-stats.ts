import { QUICK_ANSWER_SECONDS, type Topic } from '#schemas/features/challenge/options'
import type { Level } from '#schemas/options'
import { getLocalDayNumber, getNextWeekStart, getWeekKey } from './calendar'

const DAILY_GOAL_COUNT = 5
const WEEKLY_GOAL_COUNT = 25
export const WEEKLY_BONUS_POINTS = 500

export interface AnswerCounts {
  correct: number
  total: number
}

/** The aggregate of a player's scored answers. */
export interface PlayerStats {
  score: number
  answered: number
  correct: number
  correctAdvanced: number
  correctQuickly: number
  run: number
  bestRun: number
  categories: Partial<Record<Topic, AnswerCounts>>
  timeZone: string
  /** `keepUntil` is the last day number on which an answer continues the streak. */
  streak: { days: number; best: number; keepUntil: number }
  day: { number: number; answered: number; met: boolean }
  week: { name: string; answered: number; met: boolean; score: number }
  dailyGoalsMet: number
  weeklyGoalsMet: number
}

export const INITIAL_PLAYER_STATS: PlayerStats = {
  score: 0,
  answered: 0,
  correct: 0,
  correctAdvanced: 0,
  correctQuickly: 0,
  run: 0,
  bestRun: 0,
  categories: {},
  timeZone: 'UTC',
  streak: { days: 0, best: 0, keepUntil: 0 },
  day: { number: 0, answered: 0, met: false },
  week: { name: '', answered: 0, met: false, score: 0 },
  dailyGoalsMet: 0,
  weeklyGoalsMet: 0,
}

export interface Goals {
  daily: number
  weekly: number
}

export function computeGoals(publishedQuestionCount: number): Goals {
  return {
    daily: Math.min(DAILY_GOAL_COUNT, publishedQuestionCount),
    weekly: Math.min(WEEKLY_GOAL_COUNT, publishedQuestionCount),
  }
}

/** Returns `stats` as of `now`: resets the counters on a new day or week, and ends an expired streak. */
export function advancePlayerStats(
  stats: PlayerStats,
  now: Date,
  timeZone: string = stats.timeZone,
): PlayerStats {
  const today = getLocalDayNumber(timeZone, now)
  // Moving east can skip a date, so the streak expires only if it has also expired in the previous time zone.
  const isStreakExpired =
    today > stats.streak.keepUntil && getLocalDayNumber(stats.timeZone, now) > stats.streak.keepUntil
  const week = getWeekKey(now)
  return {
    ...stats,
    timeZone,
    streak: isStreakExpired ? { ...stats.streak, days: 0 } : stats.streak,
    // Moving west can repeat a date that is already counted.
    day: today > stats.day.number ? { ...INITIAL_PLAYER_STATS.day, number: today } : stats.day,
    week: week === stats.week.name ? stats.week : { ...INITIAL_PLAYER_STATS.week, name: week },
  }
}

export function addPoints(stats: PlayerStats, points: number): PlayerStats {
  return { ...stats, score: stats.score + points, week: { ...stats.week, score: stats.week.score + points } }
}

export interface ScoredAnswer {
  category: Topic
  difficulty: Level
  correct: boolean
  points: number
  seconds: number
  answeredAt: Date
  timeZone?: string
  /** True if no other question can score this week. */
  isLastOfWeek: boolean
}

function computeStreak(
  { streak, day, timeZone }: PlayerStats,
  { answeredAt, isLastOfWeek }: ScoredAnswer,
): PlayerStats['streak'] {
  const days = day.answered === 0 ? streak.days + 1 : streak.days
  // Practice changes no stats, so the streak is extended to the next week when no question can score.
  const lastExemptDay = isLastOfWeek
    ? getLocalDayNumber(timeZone, new Date(getNextWeekStart(answeredAt).getTime() - 1))
    : 0
  return { days, best: Math.max(streak.best, days), keepUntil: Math.max(day.number, lastExemptDay) + 1 }
}

export function applyAnswer(previousStats: PlayerStats, answer: ScoredAnswer, goals: Goals): PlayerStats {
  const stats = advancePlayerStats(previousStats, answer.answeredAt, answer.timeZone)
  const { day, week } = stats
  const correctIncrement = Number(answer.correct)
  const consecutiveCorrectCount = answer.correct ? stats.run + 1 : 0
  const { correct = 0, total = 0 } = stats.categories[answer.category] ?? {}
  const isDailyGoalReached = !day.met && day.answered + 1 >= goals.daily
  const isWeeklyGoalReached = !week.met && week.answered + 1 >= goals.weekly
  const updatedStats: PlayerStats = {
    ...stats,
    answered: stats.answered + 1,
    correct: stats.correct + correctIncrement,
    correctAdvanced: stats.correctAdvanced + (answer.difficulty === 'advanced' ? correctIncrement : 0),
    correctQuickly: stats.correctQuickly + (answer.seconds <= QUICK_ANSWER_SECONDS ? correctIncrement : 0),
    run: consecutiveCorrectCount,
    bestRun: Math.max(stats.bestRun, consecutiveCorrectCount),
    categories: {
      ...stats.categories,
      [answer.category]: { correct: correct + correctIncrement, total: total + 1 },
    },
    streak: computeStreak(stats, answer),
    day: { ...day, answered: day.answered + 1, met: day.met || isDailyGoalReached },
    week: { ...week, answered: week.answered + 1, met: week.met || isWeeklyGoalReached },
    dailyGoalsMet: stats.dailyGoalsMet + Number(isDailyGoalReached),
    weeklyGoalsMet: stats.weeklyGoalsMet + Number(isWeeklyGoalReached),
  }
  return addPoints(updatedStats, answer.points + (isWeeklyGoalReached ? WEEKLY_BONUS_POINTS : 0))
}
