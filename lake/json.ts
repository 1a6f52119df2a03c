import { createTooLargeError, createValidationError, getErrorMessage } from './errors'
import { LIMITS } from './limits'

/** As field names these would change an object's prototype or break groq-js for every reader. */
const RESERVED_NAMES = new Set(['__proto__', 'hasOwnProperty'])

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function createMaxDepthError(): Error {
  return createValidationError(`JSON may be nested ${LIMITS.jsonDepth} levels deep at most`)
}

/** Parsing text that consists of brackets takes many times its size in memory, so they are counted first. */
function assertWithinParseLimits(text: string): void {
  let [depth, containerCount, isInString] = [0, 0, false]
  for (let index = 0; index < text.length; index += 1) {
    const character = text[index]
    if (character === '"') isInString = !isInString
    else if (isInString) index += character === '\\' ? 1 : 0
    else if (character === ']' || character === '}') depth -= 1
    else if (character === '[' || character === '{') {
      if ((depth += 1) > LIMITS.jsonDepth) throw createMaxDepthError()
      if ((containerCount += 1) > LIMITS.jsonContainers)
        throw createTooLargeError(`JSON may hold ${LIMITS.jsonContainers} objects and arrays at most`)
    }
  }
}

export function assertSafeJson(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return
  if (depth >= LIMITS.jsonDepth) throw createMaxDepthError()
  if (Array.isArray(value)) {
    if (value.length > LIMITS.arrayLength)
      throw createValidationError(`An array may hold ${LIMITS.arrayLength} items at most`)
    for (const item of value) assertSafeJson(item, depth + 1)
    return
  }
  for (const [name, field] of Object.entries(value)) {
    if (RESERVED_NAMES.has(name)) throw createValidationError(`"${name}" cannot be used as a field name`)
    assertSafeJson(field, depth + 1)
  }
}

export function parseJson(source: string | Uint8Array, subject: string): unknown {
  const text = typeof source === 'string' ? source : new TextDecoder().decode(source)
  assertWithinParseLimits(text)
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    throw createValidationError(`${subject} is not valid JSON: ${getErrorMessage(error)}`)
  }
  assertSafeJson(value)
  return value
}

/** Copies `value` bottom-up, passing every node through `transform`. */
export function mapJson<Value>(value: Value, transform: (node: unknown) => unknown): Value {
  let copy: unknown = value
  if (Array.isArray(value)) copy = value.map((item: unknown) => mapJson(item, transform))
  else if (isRecord(value)) {
    copy = Object.fromEntries(Object.entries(value).map(([name, field]) => [name, mapJson(field, transform)]))
  }
  return transform(copy) as Value
}

/** Matches an unpaired surrogate, which UTF-8 cannot encode. */
export const LONE_SURROGATE_PATTERN = /\p{Surrogate}/u

/** Replaces lone surrogates with U+FFFD, as Sanity does. They have no UTF-8 length, which text diffs need. */
export function toWellFormed<Value>(value: Value): Value {
  if (!/\\ud[89a-f]/.test(JSON.stringify(value))) return value
  const loneSurrogates = new RegExp(LONE_SURROGATE_PATTERN, 'gu')
  return mapJson(value, (node) => (typeof node === 'string' ? node.replace(loneSurrogates, '\ufffd') : node))
}
