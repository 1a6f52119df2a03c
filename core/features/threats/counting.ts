import { DAY } from '#core/lib/time'
import { WINDOW_DAYS } from './ratings'

export interface LabelCount {
  label: string
  count: number
}

interface Timestamped {
  timestamp: string
}

function toDayNumber(iso: string): number {
  return Math.floor(Date.parse(iso) / DAY)
}

/** Most frequent first. */
export function countLabels(labels: string[]): LabelCount[] {
  const counts = new Map<string, number>()
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1)
  return [...counts]
    .map(([label, count]) => ({ label, count }))
    .sort((a, b) => b.count - a.count || a.label.localeCompare(b.label, 'en'))
}

/** Window 0 is the `days` days that end on the day of `asOf`, and window 1 those before them. */
export function groupByWindow<Item extends Timestamped>(
  items: Item[],
  asOf: string,
  windowCount: number,
  days = WINDOW_DAYS,
): Item[][] {
  const windows = Array.from({ length: windowCount }, (): Item[] => [])
  const lastDay = toDayNumber(asOf)
  for (const item of items) windows[Math.floor((lastDay - toDayNumber(item.timestamp)) / days)]?.push(item)
  return windows
}

/**
 * Returns true if `items`, sorted newest first, span `windowCount` windows. A shorter history would show a false
 * increase.
 */
export function hasWindowCoverage(items: Timestamped[], asOf: string, windowCount: number): boolean {
  const oldest = items.at(-1)
  return (
    oldest !== undefined && toDayNumber(asOf) - toDayNumber(oldest.timestamp) >= windowCount * WINDOW_DAYS - 1
  )
}

/** Returns the label whose count increased most, or undefined if none increased by 2 or more. */
export function findLargestIncrease(
  currentLabels: string[],
  previousLabels: string[],
): (LabelCount & { was: number }) | undefined {
  const previousCounts = new Map(countLabels(previousLabels).map(({ label, count }) => [label, count]))
  return countLabels(currentLabels)
    .map((labelCount) => ({ ...labelCount, was: previousCounts.get(labelCount.label) ?? 0 }))
    .filter(({ count, was: previousCount }) => count - previousCount >= 2)
    .sort((a, b) => b.count - b.was - (a.count - a.was))[0]
}

/**
 * Returns counts for up to `maxPeriodCount` calendar months or years to `asOf`, from the first with any items. Later
 * empty periods are included.
 */
export function countOverTime(
  items: Timestamped[],
  asOf: string,
  unit: 'month' | 'year',
  maxPeriodCount: number,
): LabelCount[] {
  const end = new Date(asOf)
  const getPeriodKey = (iso: string): string => iso.slice(0, unit === 'year' ? 4 : 7)
  const counts = new Map(
    countLabels(items.map(({ timestamp }) => getPeriodKey(timestamp))).map((labelCount) => [
      labelCount.label,
      labelCount.count,
    ]),
  )
  const periods = Array.from({ length: maxPeriodCount }, (_, index) => {
    const monthsBack = (maxPeriodCount - 1 - index) * (unit === 'year' ? 12 : 1)
    const label = getPeriodKey(
      new Date(Date.UTC(end.getUTCFullYear(), end.getUTCMonth() - monthsBack)).toISOString(),
    )
    return { label, count: counts.get(label) ?? 0 }
  })
  const firstKey = [...counts.keys()].sort()[0]
  return periods.filter(({ label }) => firstKey !== undefined && label >= firstKey)
}
