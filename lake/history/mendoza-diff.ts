import { isDeepStrictEqual } from 'node:util'
import { isRecord } from '#lake/json'

/** The Mendoza opcodes in use. */
const OPCODES = {
  value: 0,
  pushFieldCopy: 10,
  pushFieldBlank: 11,
  pushElementCopy: 12,
  pushElementBlank: 13,
  returnIntoSameField: 15,
  returnIntoArray: 16,
  setField: 17,
  deleteField: 19,
  appendItem: 20,
  appendItems: 21,
  appendText: 22,
  appendTextSlice: 23,
}

/** Below this length, reusing part of a string saves fewer bytes than the operations cost. */
const MIN_SHARED_TEXT_LENGTH = 12

export type MendozaPatch = unknown[]
type Fields = Record<string, unknown>

function isEqual(from: unknown, to: unknown): boolean {
  return from === to || isDeepStrictEqual(from, to)
}

/** Returns the lengths of the common prefix and the common suffix, which do not overlap. */
function countCommonAffixes<Item>(from: ArrayLike<Item>, to: ArrayLike<Item>): [number, number] {
  const maxLength = Math.min(from.length, to.length)
  let start = 0
  while (start < maxLength && isEqual(from[start], to[start])) start++
  let end = 0
  while (start + end < maxLength && isEqual(from[from.length - 1 - end], to[to.length - 1 - end])) end++
  return [start, end]
}

function isLowSurrogate(text: string, index: number): boolean {
  return (text.charCodeAt(index) & 0xfc00) === 0xdc00
}

/** Mendoza's string offsets are in UTF-8 bytes. */
function diffText(from: string, to: string): MendozaPatch | undefined {
  let [start, end] = countCommonAffixes(from, to)
  if (start > 0 && isLowSurrogate(from, start)) start--
  if (end > 0 && isLowSurrogate(from, from.length - end)) end--
  if (start + end < MIN_SHARED_TEXT_LENGTH) return undefined
  const getByteOffset = (index: number): number => Buffer.byteLength(from.slice(0, index))
  const inserted = to.slice(start, to.length - end)
  return [
    ...(start > 0 ? [OPCODES.appendTextSlice, 0, getByteOffset(start)] : []),
    ...(inserted ? [OPCODES.appendText, inserted] : []),
    ...(end > 0
      ? [OPCODES.appendTextSlice, getByteOffset(from.length - end), getByteOffset(from.length)]
      : []),
  ]
}

function getItemKey(item: unknown): unknown {
  return isRecord(item) ? item._key : undefined
}

/** Items are paired by `_key`, so that a moved or edited block is not stored again. */
function diffItems(from: unknown[], to: unknown[]): MendozaPatch {
  const [start, end] = countCommonAffixes(from, to)
  const indexesByKey = new Map(from.map((item, index) => [getItemKey(item), index]))
  const steps: MendozaPatch[] = []
  let copyRange: [number, number, number] | undefined
  to.forEach((item, index) => {
    let sourceIndex =
      getItemKey(item) === undefined || index < start
        ? index
        : (indexesByKey.get(getItemKey(item)) ?? from.length)
    if (index >= to.length - end) sourceIndex = index + from.length - to.length
    if (sourceIndex < from.length && isEqual(from[sourceIndex], item)) {
      if (copyRange?.[2] === sourceIndex) copyRange[2]++
      else steps.push((copyRange = [OPCODES.appendItems, sourceIndex, sourceIndex + 1]))
      return
    }
    copyRange = undefined
    const nestedPatch = diffValues(from[sourceIndex], item)
    const pushOpcode = isRecord(item) ? OPCODES.pushElementCopy : OPCODES.pushElementBlank
    steps.push(
      nestedPatch
        ? [pushOpcode, sourceIndex, ...nestedPatch, OPCODES.returnIntoArray]
        : [OPCODES.appendItem, item],
    )
  })
  return steps.flat()
}

/** Mendoza identifies an existing field by its index in the sorted field names. */
function diffFields(from: Fields, to: Fields): MendozaPatch {
  const changed = Object.keys(from)
    .sort()
    .flatMap((name, index) => {
      if (!Object.hasOwn(to, name)) return [OPCODES.deleteField, index]
      const [oldValue, value] = [from[name], to[name]]
      if (isEqual(oldValue, value)) return []
      const nestedPatch = diffValues(oldValue, value)
      const pushOpcode = isRecord(value) ? OPCODES.pushFieldCopy : OPCODES.pushFieldBlank
      return nestedPatch
        ? [pushOpcode, index, ...nestedPatch, OPCODES.returnIntoSameField]
        : [OPCODES.setField, value, name]
    })
  const added = Object.keys(to).filter((name) => !Object.hasOwn(from, name))
  return [...changed, ...added.flatMap((name) => [OPCODES.setField, to[name], name])]
}

/** Returns undefined when `to` should be written in full. */
function diffValues(from: unknown, to: unknown): MendozaPatch | undefined {
  if (isRecord(from) && isRecord(to)) return diffFields(from, to)
  if (Array.isArray(from) && Array.isArray(to) && to.length > 0) return diffItems(from, to)
  return typeof from === 'string' && typeof to === 'string' ? diffText(from, to) : undefined
}

export function removeRevision(document: Fields | undefined): Fields | null {
  if (!document) return null
  const { _rev, ...fields } = document
  return fields
}

/** Returns the Mendoza patch from `from` to `to`. As in Sanity, it omits `_rev`. */
export function diffDocuments(from: Fields | undefined, to: Fields | undefined): MendozaPatch {
  const [source, target] = [to && removeRevision(from), removeRevision(to)]
  return source && target ? diffFields(source, target) : [OPCODES.value, target]
}
