import type { AnswerStats, QuestionStats } from '#core/features/challenge/answer-stats'
import { formatNumber } from '#schemas/format-number'
import { staffApi, useStaffData, type StaffData } from '#studio/staff-api'

export function useQuestionStats(): StaffData<QuestionStats[]> {
  return useStaffData(staffApi.challenge.questions, {}, 10_000)
}

export function formatAnswerStats({ answered, correct }: AnswerStats): string {
  if (answered === 0) return 'No answers yet'
  const correctPercent = Math.round((100 * correct) / answered)
  return `${formatNumber(answered)} answered, ${formatNumber(correct)} right (${correctPercent}%)`
}
