import { Catalog } from '#core/catalog/catalog'
import { readLeaderboards } from '#core/features/challenge/leaderboard'
import { readPlayer } from '#core/features/challenge/players'
import { computeScore } from '#core/features/challenge/score'
import { submitAnswer } from '#core/features/challenge/submit'
import { computeSha256 } from '#core/lib/secrets'
import { openDatabase } from '#core/migrations/open-database'

const getSessionId = (name) => `session_of_the_player_${name}`
export const getPlayerId = (name) => computeSha256(getSessionId(name))

/** The first option is the correct one. */
export function createQuestion(_id, fields = {}) {
  const options = [
    { _key: 'yes', text: 'Yes', correct: true },
    { _key: 'no', text: 'No' },
  ]
  return {
    _id,
    _type: 'assessment',
    title: _id,
    category: 'phishing',
    question: 'Is it?',
    options,
    explanation: 'It is.',
    ...fields,
  }
}

export function createQuestions(count) {
  return Array.from({ length: count }, (_, index) => createQuestion(`q${index}`))
}

export function createAchievement(_id, rule, threshold, fields = {}) {
  return { _id, _type: 'achievement', title: _id, rule, threshold, points: 50, ...fields }
}

/** Creates an in-memory catalog and database with a fake clock, which starts on a Monday. */
export async function createTestGame(documents) {
  const db = await openDatabase(':memory:')
  const catalog = new Catalog(':memory:', 'test')
  const content = { catalog, assets: undefined, now: new Date('2027-03-01T12:00:00Z') }
  const systemFields = { _rev: 'r', _createdAt: '2027', _updatedAt: '2027' }
  const publishDocuments = (...newDocuments) =>
    catalog.applyChange({ documents: newDocuments.map((document) => ({ ...systemFields, ...document })) })
  publishDocuments(...documents)
  return {
    db,
    content,
    publish: publishDocuments,
    unpublish: (id) => catalog.applyChange({ removedIds: [id] }),
    setClock: (timestamp) => (content.now = new Date(timestamp)),
    submitAnswer: (name, assessmentId, fields = {}) =>
      submitAnswer(
        { db, content, client: 'test' },
        { sessionId: getSessionId(name), assessmentId, selectedAnswer: 0, timeSpent: 40, ...fields },
      ),
    getScore: async (name, timeZone?) =>
      computeScore(content, await readPlayer(db, getPlayerId(name), content.now), timeZone),
    getLeaderboards: (name) => readLeaderboards(db, content.now, getPlayerId(name)),
  }
}
