import type { Leaderboards } from '#core/features/challenge/leaderboard'
import type { Score } from '#core/features/challenge/score'
import type { Submission } from '#core/features/challenge/submission'
import type { AnswerResult } from '#core/features/challenge/submit'

/** An error response from the server. Any other error means that the server was unreachable. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly fields: string[],
  ) {
    super(message)
  }
}

async function fetchJson<ResponseBody>(path: string, init?: RequestInit): Promise<ResponseBody> {
  const response = await fetch(`/api/${path}`, { ...init, signal: AbortSignal.timeout(10_000) })
  const body: unknown = await response.json()
  if (response.ok) return body as ResponseBody
  const { message, fields = {} } = (body as { error: { message: string; fields?: object } }).error
  throw new ApiError(message, Object.keys(fields))
}

/**
 * Retries without `timeZone` if the server rejects it, since a browser can report a time zone that the server does not
 * support.
 */
function withLocalTimeZone<ResponseBody>(
  sendRequest: (timeZoneParameters: { timeZone?: string }) => Promise<ResponseBody>,
): Promise<ResponseBody> {
  return sendRequest({ timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }).catch(
    (error: unknown) => {
      if (error instanceof ApiError && error.fields.includes('timeZone')) return sendRequest({})
      throw error
    },
  )
}

export function fetchScore(sessionId: string): Promise<Score> {
  return withLocalTimeZone((timeZoneParameters) =>
    fetchJson(`cyber-score/${sessionId}?${new URLSearchParams(timeZoneParameters)}`),
  )
}

export function fetchLeaderboards(sessionId = ''): Promise<Leaderboards> {
  return fetchJson(`cyber-leaderboard/${sessionId}`)
}

export function sendAnswer(answer: Omit<Submission, 'timeZone'>): Promise<AnswerResult> {
  const headers = { 'content-type': 'application/json' }
  return withLocalTimeZone((timeZoneParameters) =>
    fetchJson('cyber-assessments/results', {
      method: 'POST',
      headers,
      body: JSON.stringify({ ...answer, ...timeZoneParameters }),
    }),
  )
}

export function eraseProgress(sessionId: string): Promise<unknown> {
  return fetchJson(`cyber-score/${sessionId}`, { method: 'DELETE' })
}
