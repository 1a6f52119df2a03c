import { getSingleton, listEntries } from '#core/catalog/content'
import { queryOrUndefined } from '#core/db/optional-query'
import { listAchievements, type Achievement } from '#core/features/challenge/achievements'
import { readLeaderboards, type Leaderboards } from '#core/features/challenge/leaderboard'
import { listSuggestedLessons, type SuggestedLesson } from '#core/features/challenge/lessons'
import { NEW_PLAYER } from '#core/features/challenge/players'
import {
  getSolution,
  toPublicQuestion,
  type PublicQuestion,
  type Solution,
} from '#core/features/challenge/questions'
import { computeScore, type Score } from '#core/features/challenge/score'
import type { SiteContext } from '#core/site-context'
import type { Heading } from '#schemas/objects/page-copy'

/** `solution` is set only in the Studio preview: a draft cannot be graded, and its editor needs to see the clues. */
export type PageQuestion = PublicQuestion & { solution?: Solution }

/** Identical for every reader, and contains no answers. */
export interface ChallengeData {
  header: Heading
  questions: PageQuestion[]
  achievements: Achievement[]
  lessons: SuggestedLesson[]
  /** Undefined while the database is unavailable. */
  leaderboards?: Leaderboards
  initialScore: Score
}

export async function loadChallenge(site: SiteContext, isStaffPreview: boolean): Promise<ChallengeData> {
  const { content, db } = site
  return {
    header: getSingleton(content, 'challengePage').header,
    questions: listEntries(content, 'assessment').map((entry) => ({
      ...toPublicQuestion(entry),
      solution: isStaffPreview ? getSolution(entry) : undefined,
    })),
    achievements: listAchievements(content),
    lessons: listSuggestedLessons(content),
    leaderboards: await queryOrUndefined(site, readLeaderboards(db, content.now)),
    initialScore: computeScore(content, NEW_PLAYER),
  }
}
