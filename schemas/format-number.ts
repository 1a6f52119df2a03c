export function formatNumber(count: number): string {
  return count.toLocaleString('en-US')
}

/** Returns text such as "1 article" or "2,000 articles". */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`
}
