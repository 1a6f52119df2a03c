import { randomUUID } from 'node:crypto'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { PostgresServer } from '#core/db/testing/postgres-server'
import { ENQUIRY_FIELDS, GUIDE_PATH, postJson, SIGN_UP_PATH } from '#server/testing/public-forms'
import { InProcessSite } from '#server/testing/in-process-site'

const INTERNAL_ERROR_MESSAGE = 'Something has gone wrong on our side'

let postgres: PostgresServer
let site: InProcessSite

beforeAll(async () => {
  postgres = await PostgresServer.start()
  site = await InProcessSite.start({ DATABASE_URL: postgres.url })
  await postgres.stop()
})
afterAll(async () => {
  await site?.remove()
  await postgres?.remove()
})

test('a page reports data that failed to load instead of showing an empty state', async () => {
  const notices = {
    '/threat-intelligence': 'We cannot load the outside sources',
    '/vulnerabilities': 'Could Not Load the List',
    '/cve/CVE-2021-44228': 'We cannot load CISA’s list',
    '/newsletter': 'We cannot load past issues',
    '/cyber-awareness?tab=leaderboard': 'We could not load the leaderboard',
  }
  for (const [path, notice] of Object.entries(notices))
    expect(await site.fetchText(path), path).toContain(notice)
  expect((await site.sendRequest('/vulnerabilities/feed.xml')).status).toBe(503)
})

test('a form returns 503 and preserves the submitted values', async () => {
  for (const path of ['/contact', '/newsletter', '/cyber-hygiene/results?checked=backups']) {
    const response = await site.sendRequest(path, {
      method: 'POST',
      body: new URLSearchParams(ENQUIRY_FIELDS),
    })
    const html = await response.text()
    expect(response.status, path).toBe(503)
    expect(html, path).toContain(INTERNAL_ERROR_MESSAGE)
    expect(html, path).toContain(`value="${ENQUIRY_FIELDS.email}"`)
  }
})

test('the API returns a JSON error', async () => {
  expect((await site.fetchJson('/api/cyber-leaderboard')).error.code).toBe('unavailable')
  const answer = { assessmentId: 'assessment-a-new-router', selectedAnswer: 0, timeSpent: 9 }
  const body = { ...answer, sessionId: randomUUID(), email: ENQUIRY_FIELDS.email, score: 50 }
  for (const path of [SIGN_UP_PATH, GUIDE_PATH, '/api/cyber-assessments/results']) {
    const response = await postJson(site, path, body)
    expect([response.status, (await response.json()).error.code], path).toEqual([503, 'unavailable'])
  }
})
