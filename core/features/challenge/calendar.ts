import { DAY } from '#core/lib/time'

/** 1 January 1970 was a Thursday. */
const DAYS_FROM_MONDAY_TO_EPOCH = 3

/**
 * Returns the calendar date in `timeZone` as days since 1970. Counting dates instead of hours is unaffected by daylight
 * saving time.
 */
export function getLocalDayNumber(timeZone: string, date: Date): number {
  const parts = new Intl.DateTimeFormat('en-US', { timeZone }).formatToParts(date)
  const getPart = (name: string): number => Number(parts.find(({ type }) => type === name)?.value)
  return Date.UTC(getPart('year'), getPart('month') - 1, getPart('day')) / DAY
}

/** Returns the date of the Monday of the ISO week that contains `date`, in UTC. */
export function getWeekKey(date: Date): string {
  const dayNumber = Math.floor(date.getTime() / DAY)
  return new Date((dayNumber - ((dayNumber + DAYS_FROM_MONDAY_TO_EPOCH) % 7)) * DAY)
    .toISOString()
    .slice(0, 10)
}

export function getNextWeekStart(date: Date): Date {
  return new Date(Date.parse(getWeekKey(date)) + 7 * DAY)
}
