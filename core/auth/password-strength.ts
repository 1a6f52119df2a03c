import { ZxcvbnFactory } from '@zxcvbn-ts/core'
import { adjacencyGraphs, dictionary } from '@zxcvbn-ts/language-common'
import { listOptionValues } from '#schemas/options'
import { ROLES } from '#schemas/roles'

const SITE_WORDS = ['cybersafe', 'cyber', 'security', 'studio', 'sanity', ...listOptionValues(ROLES)]
/** zxcvbn's score for at least a hundred million guesses. */
const MIN_SCORE = 3

/**
 * Returns true if `password` consists mostly of leaked passwords, keyboard patterns, dates, SITE_WORDS or `userInputs`.
 */
export function isWeakPassword(password: string, userInputs: string[]): boolean {
  // Created per call, so that its tables can be garbage-collected. The limits bound the time for a long password.
  const zxcvbn = new ZxcvbnFactory({
    dictionary,
    graphs: adjacencyGraphs,
    maxLength: 48,
    l33tMaxSubstitutions: 20,
  })
  const words = userInputs.flatMap((text) => [text, ...text.split(/[^\p{L}\p{N}]+/u)]).filter(Boolean)
  return zxcvbn.check(password, [...SITE_WORDS, ...words]).score < MIN_SCORE
}
