import { MINUTE } from './time'

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']

/** Hours east of UTC. Where a name has several meanings, as CST and IST do, this is its usual one in feeds. */
// prettier-ignore
const ZONE_OFFSET_HOURS: Record<string, number> = {
  z: 0, ut: 0, utc: 0, gmt: 0, wet: 0, west: 1, bst: 1, cet: 1, mez: 1, wat: 1, cest: 2, mesz: 2, eet: 2, sast: 2,
  eest: 3, msk: 3, idt: 3, eat: 3, pkt: 5, ist: 5.5, ict: 7, wib: 7, hkt: 8, sgt: 8, awst: 8, jst: 9, kst: 9,
  acst: 9.5, aest: 10, acdt: 10.5, aedt: 11, nzst: 12, nzdt: 13, ndt: -2.5, brt: -3, art: -3, adt: -3, nst: -3.5,
  ast: -4, edt: -4, est: -5, cdt: -5, cst: -6, mdt: -6, mst: -7, pdt: -7, pst: -8, akdt: -8, akst: -9, hst: -10,
}

const DATE_PATTERNS = [
  /(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)/,
  /\b(?<day>\d\d?)(?:st|nd|rd|th)?[ -](?<month>[a-z]{3})[a-z]*\.?,?[ -](?<year>\d{4}|\d\d)\b/,
  /\b(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})\b/,
]
const TIME_PATTERN =
  /(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)? ?(?<half>[ap]m\b)?(?<zone>.*)/

function parseZoneOffsetMinutes(zone: string): number {
  const [, sign, hours, minutes = 0] = /([+-])(\d\d?):?(\d\d)?\b/.exec(zone) ?? []
  if (sign) return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes))
  const name = /[a-z]+/.exec(zone)?.[0] ?? ''
  return Object.hasOwn(ZONE_OFFSET_HOURS, name) ? (ZONE_OFFSET_HOURS[name] ?? 0) * 60 : 0
}

/**
 * Parses the date formats that feeds use, and returns an ISO string. The default zone is UTC. Date.parse would use the
 * server's zone, supports only American zone names, and accepts "Episode 12".
 */
export function parseFeedDate(input: string | undefined): string | undefined {
  const text = (input ?? '').slice(0, 100).toLowerCase().replace(/\s+/g, ' ')
  const match = DATE_PATTERNS.map((pattern) => pattern.exec(text)).find(Boolean)
  if (!match) return undefined
  const { year = '', month = '', day } = match.groups ?? {}
  const monthIndex = /\d/.test(month) ? Number(month) - 1 : MONTHS.indexOf(month)
  const fullYear = year.length === 2 ? Number(year) + (Number(year) < 70 ? 2000 : 1900) : Number(year)
  const midnight = new Date(Date.UTC(fullYear, monthIndex, Number(day)))
  // Year 1 and 1970 are placeholders for a missing date.
  if (fullYear <= 1970 || midnight.getUTCMonth() !== monthIndex) return undefined

  const timeParts = TIME_PATTERN.exec(text.slice(match.index + match[0].length))?.groups ?? {}
  const { hour = 0, minute = 0, second = 0, half: meridiem, zone = '' } = timeParts
  if (Number(hour) > 24 || Number(minute) > 59 || Number(second) > 60) return undefined
  const hours = meridiem ? (Number(hour) % 12) + (meridiem === 'pm' ? 12 : 0) : Number(hour)
  const minutes = hours * 60 + Number(minute) - parseZoneOffsetMinutes(zone) + Number(second) / 60
  return new Date(midnight.getTime() + Math.round(minutes * MINUTE)).toISOString()
}
