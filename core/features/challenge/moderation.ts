import type { Database } from '#core/db/database'
import { AppError } from '#core/lib/errors'
import type { LeaderboardName } from '#schemas/features/challenge/options'
import { getBoardKeys, listTopEntries, type LeaderboardEntry } from './leaderboard'
import { removeFromLeaderboards, updateLeaderboardEntries } from './leaderboard-entries'
import { parsePlayerStats } from './players'

const MAX_ENTRY_COUNT = 50

export type StaffLeaderboards = Record<LeaderboardName, (LeaderboardEntry & { id: string })[]> & {
  removed: { id: string; nickname: string; score: number }[]
}

export async function readStaffLeaderboards(db: Database, now: Date): Promise<StaffLeaderboards> {
  const { week, allTime } = getBoardKeys(now)
  const removedPlayers = await db
    .selectFrom('players')
    .select(['id', 'nickname', 'tally'])
    .where('removedAt', '>', '')
    .orderBy('removedAt', 'desc')
    .limit(MAX_ENTRY_COUNT)
    .execute()
  return {
    week: await listTopEntries(db, week, MAX_ENTRY_COUNT),
    allTime: await listTopEntries(db, allTime, MAX_ENTRY_COUNT),
    removed: removedPlayers.map(({ id, nickname, tally: statsJson }) => ({
      id,
      nickname,
      score: parsePlayerStats(statsJson).score,
    })),
  }
}

/** Removes a player from both leaderboards, or restores them if `isListed` is true. Their progress is unchanged. */
export async function setPlayerListed(
  db: Database,
  playerId: string,
  isListed: boolean,
  now: Date,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const player = await transaction
      .updateTable('players')
      .set({ removedAt: isListed ? null : now.toISOString() })
      .where('id', '=', playerId)
      .returning('tally')
      .executeTakeFirst()
    if (!player)
      throw new AppError(404, 'not_found', 'There is no such player. They may have erased their progress.')
    if (isListed) await updateLeaderboardEntries(transaction, playerId, parsePlayerStats(player.tally), now)
    else await removeFromLeaderboards(transaction, [playerId])
  })
}
