export interface EpssScore {
  /** The probability of exploitation in the next 30 days, from 0 to 1. */
  score: number
  percentile: number
}

/** Each part holds up to 1,000 scores, so a daily file takes hundreds of rows instead of hundreds of thousands. */
export function getEpssPartKey(cve: string): string {
  return cve.slice(0, -3)
}

export function packEpss(cve: string, { score, percentile }: EpssScore): string {
  return `${cve.slice(-3)}=${score},${percentile};`
}

export function unpackEpss(cve: string, part = ''): EpssScore | undefined {
  const start = part.indexOf(`${cve.slice(-3)}=`)
  if (start < 0) return undefined
  const [score = 0, percentile = 0] = part
    .slice(start + 4, part.indexOf(';', start))
    .split(',')
    .map(Number)
  return { score, percentile }
}
