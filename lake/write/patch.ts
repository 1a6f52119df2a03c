import { Mutation } from '@sanity/mutator'
import { createValidationError, getErrorMessage, LakeError } from '#lake/errors'
import type { LakeDocument } from '#lake/types'
import {
  assertValidPath,
  clampIndex,
  expandPath,
  findValues,
  parseSubscripts,
  type Subscript,
} from './patch-paths'
import type { PatchOperations } from './schemas'

type Insert = NonNullable<PatchOperations['insert']>
type InsertPosition = 'before' | 'after' | 'replace'

/** In the order in which @sanity/mutator, and so the Studio, applies them. `insert` comes last. */
const PATH_OPERATIONS = ['setIfMissing', 'set', 'unset', 'diffMatchPatch', 'inc', 'dec'] as const
type PathOperation = (typeof PATH_OPERATIONS)[number]

const TARGET_TYPES: Partial<Record<PathOperation, string>> = {
  diffMatchPatch: 'string',
  inc: 'number',
  dec: 'number',
}

function runMutator(document: LakeDocument, operations: object): LakeDocument {
  const patch = { ...operations, id: document._id }
  const patched = new Mutation({ mutations: [{ patch }] }).apply(document) as LakeDocument
  if (patched._id !== document._id || patched._type !== document._type)
    throw createValidationError('A patch cannot change _id or _type')
  return patched
}

/** @sanity/mutator sets any index, however far past the end. */
function assertNoGaps(value: unknown): void {
  if (typeof value !== 'object' || value === null) return
  if (Array.isArray(value) && value.includes(undefined))
    throw createValidationError('A patch cannot leave a gap in an array')
  for (const child of Object.values(value)) assertNoGaps(child)
}

/** @sanity/mutator silently skips a value of another type. */
function assertTargetType(document: LakeDocument, operation: PathOperation, path: string): void {
  const expectedType = TARGET_TYPES[operation]
  if (!expectedType) return
  const matches = findValues(document, path)
  // The Studio may send a text diff for a block that another editor has just removed.
  const isMissing = matches.length === 0 && operation !== 'diffMatchPatch'
  if (
    isMissing ||
    matches.some(({ value }) => typeof value !== expectedType || value === Infinity || value === -Infinity)
  )
    throw createValidationError(`"${path}" is not a ${expectedType}`)
}

function applyAtPath(
  document: LakeDocument,
  operation: PathOperation,
  path: string,
  value: unknown,
): LakeDocument {
  assertValidPath(path)
  const patched = expandPath(document, path).reduce(
    (current, target) =>
      runMutator(current, { [operation]: operation === 'unset' ? [target] : { [target]: value } }),
    document,
  )
  assertTargetType(patched, operation, path)
  return patched
}

/** In an insert, the range bound -1 is the end of the array: Patch.splice() of @sanity/client relies on that. */
function resolveInsertRange({ index, start = 0, end = -1 }: Subscript, length: number): [number, number] {
  if (index !== undefined) return [clampIndex(length + index, length), clampIndex(length + index + 1, length)]
  const resolveBound = (bound: number): number => clampIndex(bound < 0 ? length + bound + 1 : bound, length)
  return [resolveBound(start), Math.max(resolveBound(start), resolveBound(end))]
}

function parseInsert(insert: Insert): [InsertPosition, string] {
  if ('before' in insert) return ['before', insert.before]
  return 'after' in insert ? ['after', insert.after] : ['replace', insert.replace]
}

function applyInsert(document: LakeDocument, insert: Insert): LakeDocument {
  const { items } = insert
  const [position, path] = parseInsert(insert)
  assertValidPath(path)
  const subscript = parseSubscripts(path).at(-1)
  if (!subscript || subscript.suffix) {
    return expandPath(document, path).reduce(
      (current, target) => runMutator(current, { insert: { [position]: target, items } }),
      document,
    )
  }
  if (position === 'replace' && (subscript.start ?? 0) < -1 && subscript.end === undefined) {
    throw createValidationError(
      `The range of "${path}" is ambiguous: splice() sends it for a negative start with any deleteCount. ` +
        'Pass a start of 0 or more, or omit deleteCount to replace up to the end.',
    )
  }
  return findValues(document, subscript.prefix).reduce((current, { path: arrayPath, value }) => {
    if (!Array.isArray(value)) throw createValidationError(`"${subscript.prefix}" is not an array`)
    const [start, end] = resolveInsertRange(subscript, value.length)
    const head: unknown[] = value.slice(0, position === 'after' ? end : start)
    const tail: unknown[] = value.slice(position === 'before' ? start : end)
    return runMutator(current, { set: { [arrayPath]: [...head, ...items, ...tail] } })
  }, document)
}

export function applyOperations(document: LakeDocument, operations: PatchOperations): LakeDocument {
  try {
    let patched = { ...document }
    for (const operation of PATH_OPERATIONS) {
      const argument = operations[operation] ?? {}
      const entries = Array.isArray(argument)
        ? argument.map((path) => [path, null] as const)
        : Object.entries(argument)
      for (const [path, value] of entries) patched = applyAtPath(patched, operation, path, value)
    }
    if (Object.keys(operations.set ?? {}).some((path) => /\[[^\]=]*\d/.test(path))) assertNoGaps(patched)
    return operations.insert ? applyInsert(patched, operations.insert) : patched
  } catch (error) {
    throw error instanceof LakeError
      ? error
      : createValidationError(`Cannot patch "${document._id}": ${getErrorMessage(error)}`)
  }
}
