import { expect, test } from 'vitest'
import { readStarterContent } from '#core/starter/read-starter'
import { usesReservedDomain } from '#schemas/features/challenge/message'
import { BADGE_ICONS, TOPICS } from '#schemas/features/challenge/options'
import { documentTypes } from '#schemas/index'
import { LEVELS } from '#schemas/options'

const starterDocuments = await readStarterContent('content', {
  now: new Date(),
  upload: async () => 'file-x-mp3',
})
const parseStarterDocuments = (type) =>
  starterDocuments
    .filter(({ _type }) => _type === type)
    .map((document) => documentTypes[type].parser.parse(document))
const questions = parseStarterDocuments('assessment')

function countQuestionsByIndex(getIndex) {
  return [0, 1, 2, 3].map((index) => questions.filter(({ options }) => getIndex(options) === index).length)
}

test.each(Object.keys(TOPICS))('%s has eight questions and covers every difficulty', (topic) => {
  const topicQuestions = questions.filter(({ category }) => category === topic)
  expect(topicQuestions).toHaveLength(8)
  expect(new Set(topicQuestions.map(({ difficulty }) => difficulty))).toEqual(new Set(Object.keys(LEVELS)))
})

test('neither the index nor the length of an option reveals the correct answer', () => {
  expect(countQuestionsByIndex((options) => options.findIndex(({ correct }) => correct))).toEqual([
    16, 16, 16, 16,
  ])
  const countsByLengthRank = countQuestionsByIndex((options) =>
    options.toSorted((a, b) => a.text.length - b.text.length).findIndex(({ correct }) => correct),
  )
  expect(Math.max(...countsByLengthRank)).toBeLessThanOrEqual(20)
})

test('messages cover every kind, all have clues, and some are genuine', () => {
  const messages = questions.map(({ message }) => message).filter(({ parts }) => parts.length > 0)
  expect(new Set(messages.map(({ kind }) => kind)).size).toBe(3)
  expect(messages.filter(({ genuine }) => genuine).length).toBeGreaterThanOrEqual(4)
  expect(messages.filter(({ parts }) => !parts.some(({ clue }) => clue))).toEqual([])
})

test('every domain in the questions is reserved', () => {
  const domains = JSON.stringify(questions).match(
    /(?<![\w./-])(?:https?:\/\/)?[a-z][a-z\d-]*(?:\.[a-z\d-]{2,})+/g,
  )
  expect(domains.length).toBeGreaterThan(30)
  expect(domains.filter((domain) => !usesReservedDomain(domain))).toEqual([])
})

test.each([
  ['pat.lee@mail.example.com', true],
  ['https://bank.example/login.html', true],
  ['+44 7700 900412', true],
  ['https://bank.example.co/login', false],
  ['https://bank.example@elsewhere.com/', false],
  ['pat@notexample.com', false],
])('detects whether %s uses a reserved domain', (input, isReserved) =>
  expect(usesReservedDomain(input)).toBe(isReserved),
)

test('twelve achievements use all eight badges', () => {
  const badges = parseStarterDocuments('achievement').map(({ badgeIcon }) => badgeIcon)
  expect(badges).toHaveLength(12)
  expect(new Set(badges)).toEqual(new Set(Object.keys(BADGE_ICONS)))
})
