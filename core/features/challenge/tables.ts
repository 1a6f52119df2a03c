import { createCascadeConstraint, setNotNull, setPrimaryKey } from '#core/db/columns'
import type { Migration } from '#core/db/migrate'

declare module '#core/db/tables' {
  /** Every table except `results` is an aggregate, updated in the same transaction as the result that changes it. */
  interface Tables {
    /**
     * `id` is the hash of the session id, and `tally` is PlayerStats as JSON. `removedAt` excludes a player from the
     * leaderboards.
     */
    players: { id: string; nickname: string; tally: string; lastSeenAt: string; removedAt: string | null }
    /** First attempts only, as graded at submission time. */
    results: {
      playerId: string
      week: string
      questionId: string
      optionKey: string
      correct: number
      points: number
      seconds: number
      answeredAt: string
    }
    unlocks: { playerId: string; achievementId: string; points: number; unlockedAt: string }
    optionTotals: { questionId: string; optionKey: string; answered: number; correct: number }
    /** `board` is a week key or ALL_TIME_BOARD_KEY. */
    standings: { playerId: string; board: string; score: number; reachedAt: string }
    /** The player count per score, so that computing a rank reads one row per higher score instead of one per player. */
    scoreCounts: { board: string; score: number; players: number }
    /** Tombstones, so that restoring a backup does not restore an erased player. */
    erasedPlayers: { id: string; erasedAt: string }
  }
}

export const createChallengeTables: Migration = async ({ schema }) => {
  const statements = [
    schema
      .createTable('players')
      .addColumn('id', 'text', setPrimaryKey)
      .addColumn('nickname', 'text', setNotNull)
      .addColumn('tally', 'text', setNotNull)
      .addColumn('lastSeenAt', 'text', setNotNull)
      .addColumn('removedAt', 'text'),
    schema.createIndex('playersByLastSeen').on('players').column('lastSeenAt'),
    schema.createIndex('playersByRemoval').on('players').column('removedAt'),
    schema
      .createTable('results')
      .addColumn('playerId', 'text', createCascadeConstraint('players.id'))
      .addColumn('week', 'text', setNotNull)
      .addColumn('questionId', 'text', setNotNull)
      .addColumn('optionKey', 'text', setNotNull)
      .addColumn('correct', 'integer', setNotNull)
      .addColumn('points', 'integer', setNotNull)
      .addColumn('seconds', 'integer', setNotNull)
      .addColumn('answeredAt', 'text', setNotNull)
      .addPrimaryKeyConstraint('resultsKey', ['playerId', 'week', 'questionId']),
    schema
      .createTable('unlocks')
      .addColumn('playerId', 'text', createCascadeConstraint('players.id'))
      .addColumn('achievementId', 'text', setNotNull)
      .addColumn('points', 'integer', setNotNull)
      .addColumn('unlockedAt', 'text', setNotNull)
      .addPrimaryKeyConstraint('unlocksKey', ['playerId', 'achievementId']),
    schema
      .createTable('optionTotals')
      .addColumn('questionId', 'text', setNotNull)
      .addColumn('optionKey', 'text', setNotNull)
      .addColumn('answered', 'integer', setNotNull)
      .addColumn('correct', 'integer', setNotNull)
      .addPrimaryKeyConstraint('optionTotalsKey', ['questionId', 'optionKey']),
    schema
      .createTable('standings')
      .addColumn('playerId', 'text', createCascadeConstraint('players.id'))
      .addColumn('board', 'text', setNotNull)
      .addColumn('score', 'integer', setNotNull)
      .addColumn('reachedAt', 'text', setNotNull)
      .addPrimaryKeyConstraint('standingsKey', ['playerId', 'board']),
    schema.createIndex('standingsInOrder').on('standings').columns(['board', 'score desc', 'reachedAt']),
    schema
      .createTable('scoreCounts')
      .addColumn('board', 'text', setNotNull)
      .addColumn('score', 'integer', setNotNull)
      .addColumn('players', 'integer', setNotNull)
      .addPrimaryKeyConstraint('scoreCountsKey', ['board', 'score']),
    // A covering index for the rank query.
    schema.createIndex('scoreCountsInOrder').on('scoreCounts').columns(['board', 'score', 'players']),
  ]
  for (const statement of statements) await statement.execute()
}

export const createErasedPlayers: Migration = ({ schema }) =>
  schema
    .createTable('erasedPlayers')
    .addColumn('id', 'text', setPrimaryKey)
    .addColumn('erasedAt', 'text', setNotNull)
    .execute()
