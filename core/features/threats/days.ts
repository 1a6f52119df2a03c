/**
 * Formats as "6 Sep 2026", in UTC. Sources provide dates without times, so a local zone could show the previous day.
 */
export function formatDay(iso: string): string {
  const [, day, month, year] = new Date(iso).toUTCString().split(' ')
  return `${Number(day)} ${month} ${year}`
}
