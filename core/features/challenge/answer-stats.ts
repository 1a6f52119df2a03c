import { listEntries, type Content } from '#core/catalog/content'
import type { Database } from '#core/db/database'
import type { Topic } from '#schemas/features/challenge/options'
import { getQuestionOptions } from './questions'

/** Counts of first attempts, as graded at submission time. */
export interface AnswerStats {
  answered: number
  correct: number
}

export interface QuestionStats extends AnswerStats {
  id: string
  title: string
  category: Topic
  options: { key: string; text: string; correct: boolean; chosen: number }[]
}

function sumAnswerStats(rows: AnswerStats[]): AnswerStats {
  const sumColumn = (column: keyof AnswerStats): number => rows.reduce((count, row) => count + row[column], 0)
  return { answered: sumColumn('answered'), correct: sumColumn('correct') }
}

export async function incrementAnswerStats(
  db: Database,
  questionId: string,
  optionKey: string,
  correct: number,
): Promise<void> {
  await db
    .insertInto('optionTotals')
    .values({ questionId, optionKey, answered: 1, correct })
    .onConflict((conflict) =>
      conflict.columns(['questionId', 'optionKey']).doUpdateSet((sql) => ({
        answered: sql('optionTotals.answered', '+', 1),
        correct: sql('optionTotals.correct', '+', correct),
      })),
    )
    .execute()
}

export async function getAnswerStats(db: Database, questionId: string): Promise<AnswerStats> {
  return sumAnswerStats(
    await db.selectFrom('optionTotals').selectAll().where('questionId', '=', questionId).execute(),
  )
}

export async function listQuestionStats(content: Content, db: Database): Promise<QuestionStats[]> {
  const totalsByQuestionId = new Map<string, (AnswerStats & { optionKey: string })[]>()
  for (const row of await db.selectFrom('optionTotals').selectAll().execute()) {
    totalsByQuestionId.set(row.questionId, [...(totalsByQuestionId.get(row.questionId) ?? []), row])
  }
  return listEntries(content, 'assessment').map((question) => {
    const { id, title, category } = question
    const rows = totalsByQuestionId.get(id) ?? []
    const options = getQuestionOptions(question).map((option) => ({
      ...option,
      chosen: rows.find(({ optionKey }) => optionKey === option.key)?.answered ?? 0,
    }))
    return { id, title, category, ...sumAnswerStats(rows), options }
  })
}
