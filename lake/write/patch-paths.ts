import { extractWithPath } from '@sanity/mutator'
import { createValidationError } from '#lake/errors'

// @sanity/mutator treats the range end 0 as "to the end", repeats a patch once per item of a range, and cannot traverse
// a negative index. Ranges and negative indexes are therefore resolved here, before it receives a path.

const QUOTED_TEXT_PATTERN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g
const SUBSCRIPT_PATTERN = /\[ *(?:(?<index>-\d+)|(?<start>-?\d+)? *: *(?<end>-?\d+)?) *\]/g
const INNERMOST_BRACKETS_PATTERN = /\[[^[\]]*\]/g
/** Matches a whole path in which `#` replaces each pair of brackets. */
const COLLAPSED_PATH_PATTERN = /^ *(?:\.\.)?(?:\w+|#)(?:\.\.?\w+|(?:\.\.)?#)* *$/

/** A negative index or a range, and the parts of the path before and after it. */
export interface Subscript {
  prefix: string
  suffix: string
  index?: number
  start?: number
  end?: number
}

function maskQuotedText(path: string): string {
  return path.replace(QUOTED_TEXT_PATTERN, (text) => '_'.repeat(text.length))
}

function collapseBrackets(path: string): string {
  const collapsed = path.replace(INNERMOST_BRACKETS_PATTERN, '#')
  return collapsed === path ? path : collapseBrackets(collapsed)
}

/** Rejects a path of which @sanity/mutator would ignore a part: trailing text, or the step of a range. */
export function assertValidPath(path: string): void {
  if (/\b__proto__\b/.test(path)) throw createValidationError('"__proto__" cannot be used in a patch path')
  const masked = maskQuotedText(path)
  if (!COLLAPSED_PATH_PATTERN.test(collapseBrackets(masked)))
    throw new SyntaxError(`"${path}" is not a valid path`)
  if (masked.replace(SUBSCRIPT_PATTERN, '').includes(':'))
    throw new SyntaxError(`A range in "${path}" must have the form [start:end]`)
}

export function parseSubscripts(path: string): Subscript[] {
  const parseBound = (text?: string): number | undefined => (text === undefined ? undefined : Number(text))
  return [...maskQuotedText(path).matchAll(SUBSCRIPT_PATTERN)].map(({ 0: text, index: offset, groups }) => ({
    prefix: path.slice(0, offset),
    suffix: path.slice(offset + text.length).trimEnd(),
    index: parseBound(groups?.index),
    start: parseBound(groups?.start),
    end: parseBound(groups?.end),
  }))
}

/** Returns each value that `path` matches, with a path that matches that value alone. */
export function findValues(document: object, path: string): { path: string; value: unknown }[] {
  const formatSegment = (segment: string | number): string =>
    typeof segment === 'number' ? `[${segment}]` : `['${segment.replace(/['\\]/g, '\\$&')}']`
  return expandPath(document, path)
    .flatMap((expanded) => extractWithPath(expanded, document))
    .map((match) => ({ path: match.path.map(formatSegment).join(''), value: match.value }))
}

export function clampIndex(index: number, length: number): number {
  return Math.min(Math.max(index, 0), length)
}

/** Bounds are interpreted as in Array.prototype.slice. */
function resolveRange({ index, start = 0, end }: Subscript, length: number): [number, number] {
  const resolveBound = (bound: number): number => clampIndex(bound < 0 ? length + bound : bound, length)
  if (index !== undefined) return [resolveBound(index), clampIndex(length + index + 1, length)]
  return [resolveBound(start), resolveBound(end ?? length)]
}

/** Returns paths that together match what `path` does. At most their last subscript is a range, never an empty one. */
export function expandPath(document: object, path: string): string[] {
  const subscript = parseSubscripts(path).at(-1)
  if (!subscript) return [path]
  return findValues(document, subscript.prefix).flatMap(({ path: arrayPath, value }) => {
    if (!Array.isArray(value)) return []
    const [start, end] = resolveRange(subscript, value.length)
    if (start >= end) return []
    // One range, since unsetting items one at a time would shift the later indexes.
    if (!subscript.suffix) return [`${arrayPath}[${start}:${end}]`]
    return Array.from(
      { length: end - start },
      (_, offset) => `${arrayPath}[${start + offset}]${subscript.suffix}`,
    )
  })
}
