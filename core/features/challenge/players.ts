import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { Database } from '#core/db/database'
import { requestScrub } from '#core/db/scrub'
import { DAY, getIsoTimeAfter } from '#core/lib/time'
import { getWeekKey } from './calendar'
import { removeFromLeaderboards } from './leaderboard-entries'
import { INITIAL_PLAYER_STATS, type PlayerStats } from './player-stats'

const INACTIVE_PLAYER_TTL_MS = 365 * DAY
/** The purge runs on the main thread, so small batches keep it from blocking requests. */
const PURGE_BATCH_SIZE = 20

export interface Unlock {
  achievementId: string
  points: number
  unlockedAt: string
}

export interface Player {
  nickname: string | null
  stats: PlayerStats
  unlocks: Unlock[]
  /** This week's first attempts. */
  answered: { assessmentId: string; isCorrect: boolean }[]
}

export const NEW_PLAYER: Player = { nickname: null, stats: INITIAL_PLAYER_STATS, unlocks: [], answered: [] }

export function parsePlayerStats(json: string): PlayerStats {
  return { ...INITIAL_PLAYER_STATS, ...(JSON.parse(json) as Partial<PlayerStats>) }
}

export function listUnlocks(db: Database, playerId: string): Promise<Unlock[]> {
  return db
    .selectFrom('unlocks')
    .select(['achievementId', 'points', 'unlockedAt'])
    .where('playerId', '=', playerId)
    .orderBy('unlockedAt')
    .execute()
}

export async function readPlayer(db: Database, playerId: string, now: Date): Promise<Player> {
  const row = await db
    .selectFrom('players')
    .select(['nickname', 'tally'])
    .where('id', '=', playerId)
    .executeTakeFirst()
  if (!row) return NEW_PLAYER
  const results = await db
    .selectFrom('results')
    .select(['questionId', 'correct'])
    .where('playerId', '=', playerId)
    .where('week', '=', getWeekKey(now))
    .execute()
  return {
    nickname: row.nickname,
    stats: parsePlayerStats(row.tally),
    unlocks: await listUnlocks(db, playerId),
    answered: results.map(({ questionId, correct }) => ({
      assessmentId: questionId,
      isCorrect: correct === 1,
    })),
  }
}

/** Returns the number of deleted players. */
async function deletePlayers(transaction: Database, playerIds: string[]): Promise<number> {
  if (playerIds.length === 0) return 0
  await removeFromLeaderboards(transaction, playerIds)
  return (await transaction.deleteFrom('players').where('id', 'in', playerIds).returning('id').execute())
    .length
}

/** Also deletes the player's results and unlocks. `optionTotals` is retained because it is anonymous. */
export function erasePlayer(db: Database, playerId: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    if ((await deletePlayers(transaction, [playerId])) === 0) return
    await requestScrub(transaction)
    const erasure = { erasedAt: new Date().toISOString() }
    await transaction
      .insertInto('erasedPlayers')
      .values({ id: playerId, ...erasure })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(erasure))
      .execute()
  })
}

export async function purgePlayers(db: Database, now: Date, signal?: AbortSignal): Promise<void> {
  async function purgeBatch(transaction: Database): Promise<boolean> {
    const inactivePlayers = await transaction
      .selectFrom('players')
      .select('id')
      .where('lastSeenAt', '<', getIsoTimeAfter(-INACTIVE_PLAYER_TTL_MS, now))
      .limit(PURGE_BATCH_SIZE)
      .execute()
    const ids = inactivePlayers.map(({ id }) => id)
    return (await deletePlayers(transaction, ids)) === PURGE_BATCH_SIZE
  }
  await db
    .deleteFrom('erasedPlayers')
    .where('erasedAt', '<', getIsoTimeAfter(-INACTIVE_PLAYER_TTL_MS, now))
    .execute()
  while (!signal?.aborted && (await db.transaction().execute(purgeBatch))) await yieldToEventLoop()
}
