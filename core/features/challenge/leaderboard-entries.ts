import type { Database } from '#core/db/database'
import type { PlayerStats } from './player-stats'

export const ALL_TIME_BOARD_KEY = 'all-time'

async function updateScoreCount(db: Database, board: string, score: number, delta: 1 | -1): Promise<void> {
  const { players: playerCount } = await db
    .insertInto('scoreCounts')
    .values({ board, score, players: delta })
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'score'])
        .doUpdateSet((sql) => ({ players: sql('scoreCounts.players', '+', delta) })),
    )
    .returning('players')
    .executeTakeFirstOrThrow()
  if (playerCount === 0)
    await db.deleteFrom('scoreCounts').where('board', '=', board).where('score', '=', score).execute()
}

/** `db` must be a transaction. */
export async function removeFromLeaderboards(db: Database, playerIds: string[]): Promise<void> {
  const deletedEntries = await db
    .deleteFrom('standings')
    .where('playerId', 'in', playerIds)
    .returning(['board', 'score'])
    .execute()
  for (const { board, score } of deletedEntries) await updateScoreCount(db, board, score, -1)
}

/**
 * Replaces the player's entries on both leaderboards and deletes any from an earlier week. A score of 0 is not listed.
 * `db` must be a transaction.
 */
export async function updateLeaderboardEntries(
  db: Database,
  playerId: string,
  stats: PlayerStats,
  now: Date,
): Promise<void> {
  await removeFromLeaderboards(db, [playerId])
  const scores = [
    { board: ALL_TIME_BOARD_KEY, score: stats.score },
    { board: stats.week.name, score: stats.week.score },
  ]
  for (const { board, score } of scores.filter(({ score }) => score > 0)) {
    await db
      .insertInto('standings')
      .values({ playerId, board, score, reachedAt: now.toISOString() })
      .execute()
    await updateScoreCount(db, board, score, 1)
  }
}
