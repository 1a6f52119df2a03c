const NUMERIC_DATE = /^(\d\d?)[./-](\d\d?)[./-](\d{4})\b/

/**
 * Returns a function that rewrites a date such as 23/07/2026 with its year first. `dates` must prove the order of day
 * and month, by a number over 12 in only one position. Otherwise the function changes nothing.
 */
export function createDateNormalizer(dates: string[]): (date: string) => string {
  const [isDayFirst, isMonthFirst] = [1, 2].map((group) =>
    dates.some((date) => Number(NUMERIC_DATE.exec(date)?.[group]) > 12),
  )
  if (isDayFirst === isMonthFirst) return (date) => date
  return (date) => date.replace(NUMERIC_DATE, isDayFirst ? '$3-$2-$1' : '$3-$1-$2')
}
