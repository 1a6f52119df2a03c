import type { Entry } from '#core/catalog/entry'
import type { ChallengeMessage } from '#schemas/features/challenge/message'
import type { Topic } from '#schemas/features/challenge/options'
import type { Level } from '#schemas/options'

type Question = Entry<'assessment'>

const DEFAULT_POINTS: Record<Level, number> = { beginner: 10, intermediate: 20, advanced: 30 }

export type PublicMessage = Pick<ChallengeMessage, 'kind' | 'sender' | 'address' | 'subject'> & {
  parts: Omit<ChallengeMessage['parts'][number], 'clue' | 'key'>[]
}

/** A question without any field that reveals the answer. */
export interface PublicQuestion {
  id: string
  title: string
  description: string
  category: Topic
  difficulty: Level
  points: number
  scenario: string
  message: PublicMessage | null
  question: string
  options: { key: string; text: string }[]
}

export interface Solution {
  correctAnswer: number
  correctKey: string
  explanation: string
  /** The question's message, including its clues. */
  message: ChallengeMessage | null
}

export function getQuestionPoints({ points, difficulty }: Question): number {
  return points ?? DEFAULT_POINTS[difficulty]
}

/** A script can publish options with missing or duplicate keys; the options are then keyed by index. */
export function getQuestionOptions({ options }: Question): Question['options'] {
  const hasUniqueKeys = new Set(options.map(({ key }) => key).filter(Boolean)).size === options.length
  return hasUniqueKeys ? options : options.map((option, index) => ({ ...option, key: `#${index}` }))
}

function findMessage({ message }: Question): ChallengeMessage | null {
  return message.parts.length > 0 ? message : null
}

function stripClues({ kind, sender, address, subject, parts }: ChallengeMessage): PublicMessage {
  return {
    kind,
    sender,
    address,
    subject,
    parts: parts.map(({ kind, text, target }) => ({ kind, text, target })),
  }
}

export function toPublicQuestion(entry: Question): PublicQuestion {
  const { id, title, description, category, difficulty, scenario, question } = entry
  const message = findMessage(entry)
  return {
    id,
    title,
    description,
    category,
    difficulty,
    points: getQuestionPoints(entry),
    scenario,
    message: message && stripClues(message),
    question,
    options: getQuestionOptions(entry).map(({ key, text }) => ({ key, text })),
  }
}

export function getSolution(entry: Question): Solution {
  const options = getQuestionOptions(entry)
  const correctAnswer = options.findIndex(({ correct }) => correct)
  const correctKey = options[correctAnswer]?.key ?? ''
  return { correctAnswer, correctKey, explanation: entry.explanation, message: findMessage(entry) }
}

/** Returns the /api/cyber-assessments representation, which includes the answer. */
export function toAssessment(
  entry: Question,
): Omit<PublicQuestion, 'options'> & Omit<Solution, 'correctKey'> & { options: string[] } {
  const { correctKey, ...solution } = getSolution(entry)
  return { ...toPublicQuestion(entry), options: entry.options.map(({ text }) => text), ...solution }
}
