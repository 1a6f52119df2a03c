import * as z from 'zod'
import { findEntryById, type Content } from '#core/catalog/content'
import type { Entry } from '#core/catalog/entry'
import { AppError, parseInput } from '#core/lib/errors'
import { MAX_ANSWER_SECONDS } from '#schemas/features/challenge/options'
import { getQuestionOptions, getQuestionPoints } from './questions'
import { sessionIdSchema, timeZoneSchema } from './session'

const OPTION_ERROR_MESSAGE = 'Give the place of an option, counting from 0.'
const TIME_SPENT_ERROR_MESSAGE = `Give a number of seconds from 0 to ${MAX_ANSWER_SECONDS}.`

// The schema strips `isCorrect` and every other unlisted field.
const submissionSchema = z.object(
  {
    sessionId: sessionIdSchema,
    assessmentId: z.string('Give the id of a question.'),
    selectedAnswer: z.int(OPTION_ERROR_MESSAGE).min(0, OPTION_ERROR_MESSAGE),
    selectedKey: z.string('Give the key of an option.').nullish(),
    timeSpent: z
      .number(TIME_SPENT_ERROR_MESSAGE)
      .min(0, TIME_SPENT_ERROR_MESSAGE)
      .max(MAX_ANSWER_SECONDS, TIME_SPENT_ERROR_MESSAGE),
    timeZone: timeZoneSchema,
  },
  'Send a JSON object.',
)
export type Submission = z.input<typeof submissionSchema>

export interface GradedAnswer {
  playerId: string
  question: Entry<'assessment'>
  optionKey: string
  correct: boolean
  points: number
  seconds: number
  timeZone?: string
}

function throwFieldError(status: number, code: string, field: string, message: string): never {
  throw new AppError(status, code, `${field}: ${message}`, { [field]: message })
}

export function gradeAnswer(content: Content, input: unknown): GradedAnswer {
  const { sessionId, assessmentId, selectedAnswer, selectedKey, timeSpent, timeZone } = parseInput(
    submissionSchema,
    input,
  )
  const question =
    findEntryById(content, 'assessment', assessmentId) ??
    throwFieldError(404, 'unknown_question', 'assessmentId', 'No published question has this id.')
  const options = getQuestionOptions(question)
  const optionAtIndex =
    options[selectedAnswer] ??
    throwFieldError(400, 'invalid_input', 'selectedAnswer', `Use a number from 0 to ${options.length - 1}.`)
  // `selectedKey` takes precedence, because an editor may have reordered the options since the page was rendered.
  const { key, correct } = selectedKey
    ? (options.find((option) => option.key === selectedKey) ??
      throwFieldError(409, 'question_changed', 'selectedKey', 'The question no longer has this option.'))
    : optionAtIndex
  const points = correct ? getQuestionPoints(question) : 0
  return {
    playerId: sessionId,
    question,
    optionKey: key,
    correct,
    points,
    seconds: Math.ceil(timeSpent),
    timeZone,
  }
}
