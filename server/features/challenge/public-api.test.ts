import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { setUpTestSite } from '#server/testing/in-process-site'

const getSite = setUpTestSite()
const QUESTION_ID = 'assessment-the-overdue-invoice'

const fetchQuestion = async (id) =>
  (await getSite().fetchJson<{ id: string }[]>('/api/cyber-assessments')).find(
    (question) => question.id === id,
  )
const fetchScore = (sessionId) => getSite().fetchJson(`/api/cyber-score/${sessionId}`)

function submitAnswer(fields) {
  const body = JSON.stringify({ assessmentId: QUESTION_ID, selectedAnswer: 0, timeSpent: 9, ...fields })
  return getSite().sendRequest('/api/cyber-assessments/results', { method: 'POST', body })
}

async function submitCorrectAnswer(id = QUESTION_ID) {
  const sessionId = randomUUID()
  const response = await submitAnswer({
    sessionId,
    assessmentId: id,
    selectedAnswer: (await fetchQuestion(id)).correctAnswer,
  })
  return { sessionId, ...(await response.json()) }
}

test('the list endpoints and an unknown session match the documented response shapes', async () => {
  const questions = await getSite().fetchJson('/api/cyber-assessments')
  expect(questions).toHaveLength(64)
  const anyString = expect.any(String)
  const anyNumber = expect.any(Number)
  expect(questions[0]).toMatchObject({
    ...{
      id: anyString,
      title: anyString,
      description: anyString,
      category: 'phishing',
      difficulty: 'beginner',
      points: 10,
    },
    ...{
      scenario: anyString,
      question: anyString,
      options: [anyString, anyString, anyString, anyString],
      correctAnswer: anyNumber,
      explanation: anyString,
    },
  })
  expect((await getSite().fetchJson('/api/cyber-achievements'))[0]).toMatchObject({
    id: anyString,
    title: anyString,
    description: anyString,
    points: anyNumber,
    badgeIcon: 'Star',
  })
  expect(await fetchScore(randomUUID())).toMatchObject({
    totalScore: 0,
    totalQuestions: 0,
    correctAnswers: 0,
    categoryBreakdown: { phishing: { correct: 0, total: 0 } },
  })
  expect(await getSite().fetchJson(`/api/cyber-achievements/${randomUUID()}`)).toEqual([])
})

test('the page is cacheable and contains no answer, explanation or clue', async () => {
  const { explanation, message } = await fetchQuestion(QUESTION_ID)
  for (const query of [`?question=${QUESTION_ID}`, '?_data=routes/cyber-awareness']) {
    const response = await getSite().sendRequest(`/cyber-awareness${query}`)
    expect(response.headers.get('cache-control')).toContain('public')
    expect(response.headers.get('set-cookie')).toBeNull()
    const page = await response.text()
    expect(page).toContain(message.subject)
    for (const secret of [
      explanation.slice(-30),
      message.addressClue,
      '"correctAnswer"',
      '"correct":true',
      '"genuine"',
    ])
      expect(page).not.toContain(secret)
  }
})

test('a preview shows the solution only to staff', async () => {
  const { message } = await fetchQuestion(QUESTION_ID)
  const path = `/cyber-awareness?question=${QUESTION_ID}&sanity-preview-perspective=drafts`
  const staffResponse = await getSite().sendRequest(path, {
    headers: { cookie: await getSite().createSessionCookie('editor') },
  })
  expect(await staffResponse.text()).toContain(message.addressClue)
  expect(await getSite().fetchText(path)).not.toContain(message.addressClue)
})

test('a forged isCorrect, a replay and 20 concurrent submissions add no extra points', async () => {
  const { correctAnswer, explanation } = await fetchQuestion(QUESTION_ID)
  const cheatingSessionId = randomUUID()
  const falseClaimResponse = await submitAnswer({
    sessionId: cheatingSessionId,
    selectedAnswer: (correctAnswer + 1) % 4,
    isCorrect: true,
  })
  expect(await falseClaimResponse.json()).toMatchObject({
    isCorrect: false,
    explanation,
    newAchievements: [],
  })
  await submitAnswer({ sessionId: cheatingSessionId, selectedAnswer: correctAnswer })
  expect(await fetchScore(cheatingSessionId)).toMatchObject({ totalScore: 0, totalQuestions: 1 })

  const sessionId = randomUUID()
  const results = await Promise.all(
    Array.from({ length: 20 }, async () =>
      (await submitAnswer({ sessionId, selectedAnswer: correctAnswer, isCorrect: false })).json(),
    ),
  )
  expect(results.map(({ isCorrect }) => isCorrect)).toEqual(Array(20).fill(true))
  expect(results.flatMap(({ newAchievements }) => newAchievements)).toMatchObject([{ title: 'First Steps' }])
  expect(await fetchScore(sessionId)).toMatchObject({ totalScore: 30, totalQuestions: 1, correctAnswers: 1 })
  expect(await getSite().fetchJson(`/api/cyber-achievements/${sessionId}`)).toMatchObject([
    { achievementId: 'achievement-first-steps' },
  ])
})

test('rejects invalid input with a field error and stores nothing', async () => {
  const sessionId = randomUUID()
  const invalidValues = {
    assessmentId: ['nothing', 'achievement-century', 7, undefined],
    selectedAnswer: [4, -1, 0.5, '1', null],
    selectedKey: ['gone'],
    timeSpent: [-1, 1e9, 'soon', null],
    timeZone: ['Mars/Olympus', 3],
    sessionId: ['short', 'x'.repeat(129), 'twenty letters with spaces', undefined],
  }
  for (const [field, values] of Object.entries(invalidValues)) {
    for (const value of values) {
      const response = await submitAnswer({ sessionId, [field]: value })
      expect([400, 404, 409]).toContain(response.status)
      expect(Object.keys((await response.json()).error.fields)).toEqual([field])
    }
  }
  expect((await fetchScore(sessionId)).nickname).toBeNull()
  for (const name of ['score', 'achievements', 'leaderboard'])
    expect((await getSite().sendRequest(`/api/cyber-${name}/short`)).status).toBe(400)
  expect((await getSite().sendRequest('/api/cyber-assessments/results')).status).toBe(405)
})

test('a session id is never shown, cached or logged', async () => {
  const [ownSession, otherSession] = [await submitCorrectAnswer(), await submitCorrectAnswer()]
  for (const name of ['score', 'achievements', 'leaderboard']) {
    const path = `/api/cyber-${name}/${ownSession.sessionId}`
    const response = await getSite().sendRequest(path)
    expect(response.headers.get('cache-control')).toBe('no-store')
    expect(await response.text()).not.toContain(otherSession.sessionId)
    expect((await getSite().sendRequest(path, { method: 'POST' })).status).toBe(405)
  }
  const headers = { authorization: `Bearer ${await getSite().getToken('admin')}` }
  const staffResponse = await (
    await getSite().sendRequest('/staff/api/challenge/leaderboard', { headers })
  ).text()
  expect(staffResponse).toContain(ownSession.score.nickname)
  expect(
    staffResponse + getSite().output + (await getSite().fetchText('/cyber-awareness?tab=leaderboard')),
  ).not.toContain(ownSession.sessionId)
})

test('editing or deleting a question in the CMS does not change a score', async () => {
  const id = 'assessment-pick-the-strongest'
  const { sessionId, score } = await submitCorrectAnswer(id)
  const cms = await getSite().getClient('editor')
  const document = await cms.getDocument(id)
  await getSite().publish({ ...document, points: 500, options: document.options.toReversed() })
  expect(await fetchScore(sessionId)).toEqual(score)
  await cms.delete(id)
  await getSite().waitForSync()
  expect(await fetchScore(sessionId)).toEqual(score)
})

test('only editors and admins can access the question statistics and the leaderboard', async () => {
  for (const [method, path] of [
    ['GET', 'questions'],
    ['GET', 'leaderboard'],
    ['DELETE', 'leaderboard/x'],
  ]) {
    const getStatus = async (role) =>
      (
        await getSite().sendRequest(`/staff/api/challenge/${path}`, {
          method,
          headers: role && { authorization: `Bearer ${await getSite().getToken(role)}` },
        })
      ).status
    expect(await Promise.all([undefined, 'writer', 'marketing', 'editor'].map(getStatus))).toEqual([
      401,
      403,
      403,
      method === 'GET' ? 200 : 404,
    ])
  }
})
