import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DAY } from '#core/lib/time'
import { getWeekKey } from './calendar'
import { setPlayerListed } from './moderation'
import { erasePlayer, purgePlayers } from './players'
import {
  createAchievement,
  createQuestion,
  createQuestions,
  createTestGame,
  getPlayerId,
} from './testing/game'

const PLAYER_NAMES = [...'abcdefghijklmn']

test('scores and ranks always match the stored results', async () => {
  const stepArbitrary = fc.record({
    kind: fc.constantFrom(...Array(12).fill('answer'), 'erase', 'remove', 'restore', 'wait'),
    name: fc.constantFrom(...PLAYER_NAMES),
    id: fc.constantFrom('q0', 'q1', 'q2', 'rich'),
    selectedAnswer: fc.constantFrom(0, 0, 0, 1),
  })
  const property = fc.asyncProperty(
    fc.array(stepArbitrary, { minLength: 30, maxLength: 80 }),
    async (steps) => {
      const game = await createTestGame([...createQuestions(30), createQuestion('rich', { points: 25 })])
      const { db, content } = game
      for (const { kind, name, id, selectedAnswer } of steps) {
        if (kind === 'answer') await game.submitAnswer(name, id, { selectedAnswer })
        else if (kind === 'erase') await erasePlayer(db, getPlayerId(name))
        else if (kind === 'wait') game.setClock(content.now.getTime() + 4 * DAY)
        else if ((await game.getScore(name)).nickname)
          await setPlayerListed(db, getPlayerId(name), kind === 'restore', content.now)
      }

      const results = await db
        .selectFrom('results')
        .innerJoin('players', 'id', 'playerId')
        .selectAll()
        .where('removedAt', 'is', null)
        .execute()
      const boards = {
        allTime: results,
        week: results.filter(({ week }) => week === getWeekKey(content.now)),
      }
      for (const [board, rows] of Object.entries(boards)) {
        const scores = PLAYER_NAMES.map((name) =>
          rows.filter(({ id }) => id === getPlayerId(name)).reduce((sum, { points }) => sum + points, 0),
        )
        const toExpectedEntry = (score) => ({
          score,
          rank: scores.filter((otherScore) => otherScore > score).length + 1,
        })
        const topScores = scores
          .filter(Boolean)
          .sort((a, b) => b - a)
          .slice(0, 10)
        for (const [index, name] of PLAYER_NAMES.entries()) {
          expect((await game.getLeaderboards(name))[board]).toMatchObject({
            top: topScores.map(toExpectedEntry),
            you: scores[index] ? toExpectedEntry(scores[index]) : null,
          })
        }
      }
    },
  )
  await fc.assert(property, { seed: 5, numRuns: 20 })
})

test('erasing a player, or a year of inactivity, deletes all their rows', async () => {
  const game = await createTestGame([...createQuestions(30), createAchievement('first', 'correct', 1)])
  for (let index = 0; index < 45; index += 1) await game.submitAnswer(index, 'q0')
  await game.submitAnswer('practises', 'q0')
  game.setClock('2027-03-03T12:00Z')
  await game.submitAnswer('practises', 'q0')
  await game.submitAnswer('erased', 'q0')
  await erasePlayer(game.db, getPlayerId('erased'))

  await purgePlayers(game.db, new Date('2028-02-28T12:00Z'))
  expect(await game.db.selectFrom('players').select('id').execute()).toHaveLength(46)
  await purgePlayers(game.db, new Date('2028-03-01T12:00Z'))
  for (const table of ['results', 'unlocks', 'standings']) {
    expect(await game.db.selectFrom(table).select('playerId').distinct().execute()).toEqual([
      { playerId: getPlayerId('practises') },
    ])
  }
  expect(await game.db.selectFrom('scoreCounts').select('players').execute()).toEqual([
    { players: 1 },
    { players: 1 },
  ])
})
