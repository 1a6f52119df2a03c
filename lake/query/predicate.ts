import type { ExprNode } from 'groq-js'
import { collectOperands, isCall, unwrapGroup } from '#lake/syntax-tree'

export type Evaluator = (root: unknown) => unknown
type Predicate = (document: object) => boolean
type NodeCompiler = (node: ExprNode) => Evaluator

const PLAIN_WORD_PATTERN = /^[\p{L}\p{N}_'’]{1,100}\*?$/u

/** Returns the top-level field whose absence makes `node` null. */
function findRootField(node: ExprNode): string | undefined {
  if (node.type === 'AccessAttribute') return node.base ? findRootField(node.base) : node.name
  if (node.type === 'ArrayCoerce' || node.type === 'Map' || node.type === 'FlatMap')
    return findRootField(node.base)
  return node.type === 'FuncCall' && isCall(node, 'pt::text') && node.args[0]
    ? findRootField(node.args[0])
    : undefined
}

/** Fast path for the common single-word search, which avoids tokenizing a whole article. */
function createWordMatcher(pattern: string, fullMatch: Evaluator): (text: unknown) => boolean {
  const word = pattern.replace('*', '')
  const substringPattern = new RegExp(word.split('').join('\\.*'), 'i')
  const wholeWordPattern = new RegExp(`(?:^|\\s)${word}${word === pattern ? '(?:\\s|$)' : ''}`, 'i')
  return function isMatch(text): boolean {
    if (Array.isArray(text)) return text.some((part) => typeof part === 'string' && isMatch(part))
    return (
      typeof text === 'string' &&
      substringPattern.test(text) &&
      (wholeWordPattern.test(text) || fullMatch(text) === true)
    )
  }
}

/** Compiles `condition` to a predicate. Unlike groq-js, it short-circuits `&&` and `||`. */
export function toPredicate(condition: ExprNode, compile: NodeCompiler): Predicate {
  const node = unwrapGroup(condition)
  if (node.type === 'And' || node.type === 'Or') {
    const operands = collectOperands(node, node.type).map((operand) => toPredicate(operand, compile))
    const quantifier = node.type === 'And' ? 'every' : 'some'
    return (document) => operands[quantifier]((operand) => operand(document))
  }
  if (node.type === 'OpCall' && node.op === 'match' && node.right.type === 'Value') {
    const pattern: unknown = node.right.value
    if (typeof pattern === 'string' && PLAIN_WORD_PATTERN.test(pattern)) {
      const isMatch = createWordMatcher(pattern, compile({ ...node, left: { type: 'This' } }))
      const [getText, field] = [compile(node.left), findRootField(node.left)]
      // The Studio's search tests each document against the fields of every type.
      return (document) => (field === undefined || field in document) && isMatch(getText(document))
    }
  }
  const evaluate = compile(node)
  return (document) => evaluate(document) === true
}
