import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { Database } from '#core/db/database'
import { DAY, getIsoTimeAfter } from '#core/lib/time'

export interface GrowthDay {
  /** A UTC date, such as 2027-03-01. */
  day: string
  joined: number
  left: number
  /** Subscribers at the end of the day. */
  total: number
}

async function countByDay(db: Database, column: 'subscribedAt' | 'leftAt'): Promise<Map<string, number>> {
  // Yields first, because the query scans the whole table.
  await yieldToEventLoop()
  const rows = await db
    .selectFrom('subscribers')
    .select(({ fn, lit }) => [
      fn<string>('substr', [column, lit(1), lit(10)]).as('day'),
      fn.countAll<number>().as('count'),
    ])
    .where('subscribedAt', 'is not', null)
    .where(column, 'is not', null)
    .groupBy('day')
    .execute()
  return new Map(rows.map(({ day, count }) => [day, Number(count)]))
}

function sumCountsBefore(counts: Map<string, number>, firstDay: string): number {
  return [...counts].reduce((sum, [day, count]) => (day < firstDay ? sum + count : sum), 0)
}

/** Returns the subscriber count for each of the last `dayCount` days, based on each address's latest subscription. */
export async function getSubscriberGrowth(
  db: Database,
  dayCount: number,
  now: Date = new Date(),
): Promise<GrowthDay[]> {
  const joinedByDay = await countByDay(db, 'subscribedAt')
  const leftByDay = await countByDay(db, 'leftAt')
  const getDay = (index: number): string => getIsoTimeAfter((index + 1 - dayCount) * DAY, now).slice(0, 10)
  let total = sumCountsBefore(joinedByDay, getDay(0)) - sumCountsBefore(leftByDay, getDay(0))
  return Array.from({ length: dayCount }, (_, index) => {
    const day = getDay(index)
    const [joined, left] = [joinedByDay.get(day) ?? 0, leftByDay.get(day) ?? 0]
    total += joined - left
    return { day, joined, left, total }
  })
}
