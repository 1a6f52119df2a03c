import { join } from 'node:path'
import type { Database } from '#core/db/database'
import { getWeekKey } from '#core/features/challenge/calendar'
import { ALL_TIME_BOARD_KEY } from '#core/features/challenge/leaderboard-entries'
import { generateNickname } from '#core/features/challenge/nickname'
import {
  addPoints,
  applyAnswer,
  computeGoals,
  INITIAL_PLAYER_STATS,
} from '#core/features/challenge/player-stats'
import type { PublicQuestion } from '#core/features/challenge/questions'
import type { Score } from '#core/features/challenge/score'
import { computeSha256 } from '#core/lib/secrets'
import { openDatabase } from '#core/migrations/open-database'
import { RunningSite } from '../e2e/support/running-site'
import { computePercentile, measureDuration, measureRuns, reportMetric } from './measure'

const SESSION_COUNT = Number(process.env.SESSIONS ?? 100_000)
const RESULTS_PER_SESSION = 10
const BATCH_SIZE = 200
const RUN_COUNT = 500
/** Far more distinct scores than ten answers produce, because computing a rank reads one row per distinct score. */
const DISTINCT_SCORE_COUNT = 10_000

type Question = Pick<PublicQuestion, 'id' | 'category' | 'difficulty' | 'points'>

function buildSessionId(index: number): string {
  return `session_benchmark_${String(index).padStart(8, '0')}`
}

/** Inserts rows directly, because a million HTTP submissions would be too slow. */
async function seedResults(db: Database, questions: Question[]): Promise<void> {
  const now = new Date()
  const timestamp = now.toISOString()
  const week = getWeekKey(now)
  const answeredQuestions = questions.slice(0, RESULTS_PER_SESSION)
  const correctResult = { correct: true, seconds: 20, answeredAt: now, isLastOfWeek: false }
  const baseStats = answeredQuestions.reduce(
    (sum, question) => applyAnswer(sum, { ...question, ...correctResult }, computeGoals(questions.length)),
    INITIAL_PLAYER_STATS,
  )
  const result = { week, optionKey: 'k0', correct: 1, seconds: 20, answeredAt: timestamp }

  for (let batchStart = 0; batchStart < SESSION_COUNT; batchStart += BATCH_SIZE) {
    const players = Array.from({ length: BATCH_SIZE }, (_, offset) => ({
      playerId: computeSha256(buildSessionId(batchStart + offset)),
      own: addPoints(baseStats, (batchStart + offset) % DISTINCT_SCORE_COUNT),
    }))
    await db
      .insertInto('players')
      .values(
        players.map(({ playerId, own: playerStats }) => ({
          id: playerId,
          nickname: generateNickname(),
          tally: JSON.stringify(playerStats),
          lastSeenAt: timestamp,
        })),
      )
      .execute()
    await db
      .insertInto('results')
      .values(
        players.flatMap(({ playerId }) =>
          answeredQuestions.map(({ id, points }) => ({ ...result, playerId, questionId: id, points })),
        ),
      )
      .execute()
    await db
      .insertInto('standings')
      .values(
        players.flatMap(({ playerId, own: playerStats }) =>
          [week, ALL_TIME_BOARD_KEY].map((board) => ({
            playerId,
            board,
            score: playerStats.score,
            reachedAt: timestamp,
          })),
        ),
      )
      .execute()
  }
  await db
    .insertInto('scoreCounts')
    .columns(['board', 'score', 'players'])
    .expression(
      db
        .selectFrom('standings')
        .select(({ fn }) => ['board', 'score', fn.countAll().as('players')])
        .groupBy(['board', 'score']),
    )
    .execute()
}

async function measureEndpoints(
  site: RunningSite,
  questions: (Question & { correctAnswer: number })[],
): Promise<void> {
  async function fetchJson<ResponseBody>(path: string, init?: RequestInit): Promise<ResponseBody> {
    const response = await site.sendRequest(`/api/${path}`, init)
    if (!response.ok) throw new Error(`${path} returned HTTP ${response.status}`)
    return response.json() as Promise<ResponseBody>
  }
  const pickSessionId = (run: number): string => buildSessionId((run * 7_919) % SESSION_COUNT)
  async function submitAnswer(session: string, run: number): Promise<void> {
    const question = questions[RESULTS_PER_SESSION + (run % (questions.length - RESULTS_PER_SESSION))]
    const answer = { assessmentId: question?.id, selectedAnswer: question?.correctAnswer, timeSpent: 12 }
    const body = JSON.stringify({ ...answer, sessionId: session, timeZone: 'Europe/London' })
    const { scored } = await fetchJson<{ scored: boolean }>('cyber-assessments/results', {
      method: 'POST',
      body,
    })
    if (!scored)
      throw new Error('Expected a scored submission, got a practice attempt, which is cheaper to process')
  }

  if ((await fetchJson<Score>(`cyber-score/${pickSessionId(1)}`)).totalQuestions !== RESULTS_PER_SESSION)
    throw new Error(`Expected ${RESULTS_PER_SESSION} stored results per session`)
  const requests: Record<string, (run: number) => Promise<unknown>> = {
    'Submit, returning player': (run) => submitAnswer(pickSessionId(run), run),
    'Submit, new player': (run) => submitAnswer(buildSessionId(SESSION_COUNT + BATCH_SIZE + run), run),
    Score: (run) => fetchJson(`cyber-score/${pickSessionId(RUN_COUNT + run)}?timeZone=Europe/London`),
    'Leaderboard, a player near the bottom': (run) => fetchJson(`cyber-leaderboard/${buildSessionId(run)}`),
  }
  for (const [name, request] of Object.entries(requests)) {
    const durationsMs = await measureRuns(RUN_COUNT, request)
    reportMetric(`${name}, median`, computePercentile(durationsMs, 50), 'ms')
    reportMetric(`${name}, 95th percentile`, computePercentile(durationsMs, 95), 'ms', { atMost: 20 })
  }
}

export async function runChallengeBenchmark(): Promise<void> {
  const site = await RunningSite.start()
  try {
    const questions = await site.fetchJson<(Question & { correctAnswer: number })[]>('/api/cyber-assessments')
    await site.kill('SIGTERM')
    const db = await openDatabase(join(site.dataDir, 'site.sqlite'))
    const seedDurationMs = await measureDuration(() =>
      db.transaction().execute((transaction) => seedResults(transaction, questions)),
    )
    await db.destroy()
    reportMetric(
      `Writing ${SESSION_COUNT * RESULTS_PER_SESSION} results from ${SESSION_COUNT} sessions`,
      seedDurationMs / 1_000,
      's',
    )
    await site.start()
    await measureEndpoints(site, questions)
  } finally {
    await site.remove()
  }
}
