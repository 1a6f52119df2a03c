import * as z from 'zod'
import { defineListField, defineRowField } from '#schemas/model/composites'
import type { Field, ValueOf } from '#schemas/model/field'
import { defineBooleanField, defineLineField } from '#schemas/model/scalars'

const answerRow = defineRowField(
  'answer',
  'Answer',
  { text: defineLineField('Answer'), correct: defineBooleanField('This is the right answer') },
  {
    preview: {
      select: { title: 'text', correct: 'correct' },
      prepare: ({ title, correct }) => ({
        title: String(title ?? ''),
        subtitle: correct ? '✓ Right answer' : undefined,
      }),
    },
  },
)
export type Answer = ValueOf<typeof answerRow>

const ANSWERS_VALIDATION_MESSAGE = 'Give at least two answers, and tick exactly one as right.'
const answerListField = defineListField('Answers', answerRow, { description: 'Drag them into any order.' })
const correctFlagsSchema = z.array(z.object({ correct: z.boolean().optional() })).min(2)

function hasOneCorrectAnswer(value: unknown): boolean {
  return correctFlagsSchema.safeParse(value).data?.filter(({ correct }) => correct).length === 1
}

/** The options of a multiple-choice question. */
export const answersField: Field<Answer[]> = {
  ...answerListField,
  parser: answerListField.parser.refine(hasOneCorrectAnswer, ANSWERS_VALIDATION_MESSAGE),
  checks: [(rule) => rule.custom((value) => hasOneCorrectAnswer(value) || ANSWERS_VALIDATION_MESSAGE)],
}
