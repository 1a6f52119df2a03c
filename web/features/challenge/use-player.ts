import { useCallback, useEffect, useState } from 'react'
import type { Score } from '#core/features/challenge/score'
import type { Submission } from '#core/features/challenge/submission'
import type { AnswerResult } from '#core/features/challenge/submit'
import { SESSION_ID_PATTERN } from '#schemas/features/challenge/options'
import { useHydrated } from '#web/lib/hydrated'
import { useStoredJson } from '#web/lib/storage'
import { eraseProgress, fetchScore, sendAnswer } from './requests'

const sessionIdParser = {
  parse: (storedValue: unknown): string | null =>
    typeof storedValue === 'string' && SESSION_ID_PATTERN.test(storedValue) ? storedValue : null,
}

function generateSessionId(): string {
  const hexBytes = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  )
  return `session_${Date.now()}_${hexBytes.join('')}`
}

export interface PlayerState {
  /** Undefined until the first answer. */
  sessionId: string | undefined
  /** `initialScore` until the player's score has loaded. */
  score: Score
  isLoading: boolean
  isUnreachable: boolean
  refreshScore(): void
  submitAnswer(answer: Omit<Submission, 'sessionId' | 'timeZone'>): Promise<AnswerResult>
  eraseProgress(): Promise<void>
}

export function usePlayer(initialScore: Score): PlayerState {
  const [storedValue, setStoredSessionId] = useStoredJson('challenge-session', sessionIdParser)
  const sessionId = storedValue ?? undefined
  const [latest, setLatest] = useState<{ sessionId: string; score: Score }>()
  const [failedSessionId, setFailedSessionId] = useState<string>()

  const applyScore = useCallback((sessionId: string, score: Score) => {
    setFailedSessionId(undefined)
    // An out-of-order response must not overwrite a newer score.
    setLatest((previous) =>
      previous?.sessionId === sessionId && previous.score.totalQuestions > score.totalQuestions
        ? previous
        : { sessionId, score },
    )
  }, [])

  const refreshScore = useCallback(() => {
    if (!sessionId) return
    fetchScore(sessionId).then(
      (score) => applyScore(sessionId, score),
      () => setFailedSessionId(sessionId),
    )
  }, [sessionId, applyScore])

  useEffect(() => {
    refreshScore()
    // While this tab was hidden, the date may have changed or another tab may have submitted answers.
    const handleVisibilityChange = (): void => (document.hidden ? undefined : refreshScore())
    document.addEventListener('visibilitychange', handleVisibilityChange)
    return () => document.removeEventListener('visibilitychange', handleVisibilityChange)
  }, [refreshScore])

  const loadedScore = sessionId && latest?.sessionId === sessionId ? latest.score : undefined
  return {
    sessionId,
    score: loadedScore ?? initialScore,
    isLoading: sessionId !== undefined && loadedScore === undefined,
    isUnreachable: sessionId !== undefined && failedSessionId === sessionId,
    refreshScore,
    async submitAnswer(answer) {
      const id = sessionId ?? generateSessionId()
      if (!sessionId) {
        applyScore(id, initialScore)
        setStoredSessionId(id)
      }
      const answerResult = await sendAnswer({ ...answer, sessionId: id })
      applyScore(id, answerResult.score)
      return answerResult
    },
    async eraseProgress() {
      if (sessionId) await eraseProgress(sessionId)
      setStoredSessionId(null)
    },
  }
}

/**
 * Returns the player's score, or undefined until it has loaded. The caller re-renders after hydration, so keep callers
 * small.
 */
export function useLoadedScore({ score, isLoading }: PlayerState): Score | undefined {
  return useHydrated() && !isLoading ? score : undefined
}
