export const SECOND = 1_000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** Times are stored as ISO strings in UTC, which sort the same in every database. */
export function getIsoTimeAfter(offsetMs: number, from: Date = new Date()): string {
  return new Date(from.getTime() + offsetMs).toISOString()
}
