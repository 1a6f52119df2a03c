import { DateTime } from 'groq-js'

/** The first byte of a sort key, in GROQ's type order. */
const TYPE_TAGS = {
  date: '01',
  invalidDate: '02',
  number: '03',
  text: '04',
  boolean: '05',
  other: '06',
} as const

function encodeNumber(value: number): string {
  const bytes = Buffer.alloc(8)
  bytes.writeDoubleBE(Math.abs(value))
  return value < 0
    ? `00${Buffer.from(bytes.map((byte) => ~byte)).toString('hex')}`
    : `01${bytes.toString('hex')}`
}

/**
 * JavaScript compares UTF-16 code units, where U+E000 to U+FFFF sort after surrogate pairs, so their UTF-8 lead bytes
 * are shifted.
 */
function encodeString(value: string): string {
  const bytes = Buffer.from(value).map((byte) => (byte === 0xee || byte === 0xef ? byte + 7 : byte))
  return Buffer.from(bytes).toString('hex')
}

/** Returns hex-encoded bytes that sort as GROQ sorts `value`. Null sorts last, with arrays and objects. */
export function computeSortKey(value: unknown): string {
  if (value instanceof DateTime) {
    const time = value.date.getTime()
    return Number.isNaN(time) ? TYPE_TAGS.invalidDate : TYPE_TAGS.date + encodeNumber(time)
  }
  if (typeof value === 'number') return TYPE_TAGS.number + encodeNumber(value)
  if (typeof value === 'string') return TYPE_TAGS.text + encodeString(value)
  return typeof value === 'boolean' ? `${TYPE_TAGS.boolean}0${Number(value)}` : TYPE_TAGS.other
}

/** Returns the SQL equivalent of `encodeString` for `sqlExpression`. */
export function toUtf16OrderSql(sqlExpression: string): string {
  return `replace(replace(${sqlExpression}, x'EE', x'F5'), x'EF', x'F6')`
}
