import { GroqSyntaxError, parse, type ExprNode } from 'groq-js'
import { createTooLargeError, getErrorMessage, LakeError } from '#lake/errors'
import { parseJson } from '#lake/json'
import { LIMITS } from '#lake/limits'
import { createArrayNode, createCallbackNode, createValueNode, isCall, mapChildren } from '#lake/syntax-tree'
import { IdPath } from './id-path'

export type QueryParams = Record<string, unknown>

const MAX_DEPTH_MESSAGE = `The query is nested more than ${LIMITS.queryDepth} levels deep`

function createParseError(description: string, details?: Record<string, unknown>): LakeError {
  return new LakeError(400, 'queryParseError', description, details)
}

function toIdPath([pattern]: unknown[]): IdPath | null {
  return typeof pattern === 'string' ? new IdPath(pattern) : null
}

/** A few steps that each double a value would exhaust memory well before the timeout. */
function canGrow(node: ExprNode): boolean {
  if (node.type === 'Array') return node.elements.some(({ isSplat }) => isSplat)
  return (node.type === 'OpCall' && node.op === '+') || isCall(node, 'array::join')
}

function enforceSizeLimit([value]: unknown[]): unknown {
  if (Array.isArray(value) && value.length > LIMITS.queryRows) {
    throw createTooLargeError(`A query may build arrays of ${LIMITS.queryRows} items at most`)
  }
  if (typeof value === 'string' && value.length > LIMITS.documentBytes) {
    throw createTooLargeError(`A query may build strings of ${LIMITS.documentBytes} characters at most`)
  }
  return value
}

function prepareNode(parsed: ExprNode, depth: number): ExprNode {
  if (depth > LIMITS.queryDepth) throw createParseError(MAX_DEPTH_MESSAGE)
  if (parsed.type === 'Parameter')
    throw createParseError(`The parameter $${parsed.name} is used but not given`)
  // It reads the dataset without a `*` that could be narrowed.
  if (isCall(parsed, 'releases::all')) return parse('*[_type == "system.release"]')
  const node = mapChildren(parsed, (child) => prepareNode(child, depth + 1))
  if (canGrow(node)) return createCallbackNode(createArrayNode([node]), enforceSizeLimit)
  if (node.type !== 'FuncCall' || !isCall(node, 'global::path')) return node
  const [pattern] = node.args
  return pattern?.type === 'Value'
    ? createValueNode(toIdPath([pattern.value]))
    : createCallbackNode(createArrayNode(node.args), toIdPath)
}

/** Returns the syntax tree of `query`, with `params` substituted. */
export function parseQuery(query: string, params: QueryParams = {}): ExprNode {
  if (query.length > LIMITS.queryLength)
    throw createTooLargeError(`A query may have ${LIMITS.queryLength} characters at most`)
  try {
    return prepareNode(parse(query, { params }), 0)
  } catch (error) {
    if (error instanceof LakeError) throw error
    if (error instanceof RangeError) throw createParseError(MAX_DEPTH_MESSAGE)
    const errorLocation =
      error instanceof GroqSyntaxError ? { query, start: error.position, end: error.position } : {}
    throw createParseError(getErrorMessage(error), errorLocation)
  }
}

/** Parses the `$name=<JSON>` entries of a URL query string. */
export function parseQueryParams(search: Record<string, string>): QueryParams {
  return Object.fromEntries(
    Object.entries(search)
      .filter(([name]) => name.startsWith('$'))
      .map(([name, json]) => [name.slice(1), parseJson(json, `The parameter ${name}`)]),
  )
}
