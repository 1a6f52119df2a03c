import type { Database } from '#core/db/database'
import type { LeaderboardName } from '#schemas/features/challenge/options'
import { getWeekKey } from './calendar'
import { ALL_TIME_BOARD_KEY } from './leaderboard-entries'

const TOP_ENTRY_COUNT = 10

export interface LeaderboardEntry {
  /** Equal scores share a rank. */
  rank: number
  nickname: string
  score: number
}

export interface Leaderboard {
  top: (LeaderboardEntry & { isYou: boolean })[]
  you: LeaderboardEntry | null
}

export type Leaderboards = Record<LeaderboardName, Leaderboard> & {
  /** True if staff removed this player from the leaderboards. */
  removed: boolean
}

export function getBoardKeys(now: Date): Record<LeaderboardName, string> {
  return { week: getWeekKey(now), allTime: ALL_TIME_BOARD_KEY }
}

/** The entries contain player ids, so only staff may receive them unmodified. Ties are ordered by `reachedAt`. */
export async function listTopEntries(
  db: Database,
  board: string,
  maxCount: number,
): Promise<(LeaderboardEntry & { id: string })[]> {
  const entries = await db
    .selectFrom('standings')
    .innerJoin('players', 'players.id', 'standings.playerId')
    .select(['id', 'nickname', 'score'])
    .where('board', '=', board)
    .orderBy('score', 'desc')
    .orderBy('reachedAt')
    .limit(maxCount)
    .execute()
  return entries.map((entry) => ({
    ...entry,
    rank: entries.findIndex(({ score }) => score === entry.score) + 1,
  }))
}

async function findPlayerEntry(
  db: Database,
  board: string,
  playerId: string,
): Promise<LeaderboardEntry | null> {
  const playerEntry = await db
    .selectFrom('standings')
    .innerJoin('players', 'players.id', 'standings.playerId')
    .select(['nickname', 'score'])
    .where('playerId', '=', playerId)
    .where('board', '=', board)
    .executeTakeFirst()
  if (!playerEntry) return null
  const { ahead: higherPlayerCount } = await db
    .selectFrom('scoreCounts')
    .select(({ fn }) => fn.sum('players').as('ahead'))
    .where('board', '=', board)
    .where('score', '>', playerEntry.score)
    .executeTakeFirstOrThrow()
  return { rank: Number(higherPlayerCount) + 1, ...playerEntry }
}

export async function readLeaderboards(db: Database, now: Date, playerId = ''): Promise<Leaderboards> {
  async function readBoard(board: string): Promise<Leaderboard> {
    const entries = await listTopEntries(db, board, TOP_ENTRY_COUNT)
    return {
      top: entries.map(({ id, rank, nickname, score }) => ({
        rank,
        nickname,
        score,
        isYou: id === playerId,
      })),
      you: await findPlayerEntry(db, board, playerId),
    }
  }
  const { week, allTime } = getBoardKeys(now)
  const player = await db
    .selectFrom('players')
    .select('removedAt')
    .where('id', '=', playerId)
    .executeTakeFirst()
  return {
    week: await readBoard(week),
    allTime: await readBoard(allTime),
    removed: Boolean(player?.removedAt),
  }
}
