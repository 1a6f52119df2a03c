import type { Severity } from '#schemas/features/threats/options'

/** These thresholds are the site's, not the sources'. The rules page displays them. */
export const CRITICAL_EPSS_THRESHOLD = 0.9
export const BREACH_SIZE_THRESHOLDS = { critical: 10_000_000, high: 1_000_000, medium: 100_000 }
export const RISK_THRESHOLDS = { critical: 80, high: 60, medium: 40 }
export const SEVERITY_POINTS: Record<Severity, number> = { critical: 100, high: 75, medium: 50, low: 25 }
export const WINDOW_DAYS = 30
export const BASELINE_WINDOW_COUNT = 24
/** Older data is shown as historical. */
export const MAX_CURRENT_AGE_DAYS = 7

const RANKED_SEVERITIES = ['critical', 'high', 'medium'] as const

export function getVulnerabilitySeverity(isUsedByRansomware: boolean, epss = 0): Severity {
  return isUsedByRansomware || epss >= CRITICAL_EPSS_THRESHOLD ? 'critical' : 'high'
}

export function getBreachSeverity(accountCount: number): Severity {
  return RANKED_SEVERITIES.find((severity) => accountCount >= BREACH_SIZE_THRESHOLDS[severity]) ?? 'low'
}

export function getRiskLevel(score: number): Severity {
  return RANKED_SEVERITIES.find((severity) => score > RISK_THRESHOLDS[severity]) ?? 'low'
}

/** Returns the percentage of `earlierCounts` below `count`. A tie counts as half. */
export function computePercentileRank(count: number, earlierCounts: number[]): number {
  const points = earlierCounts.map((other) => (other < count ? 1 : other === count ? 0.5 : 0))
  return Math.round((100 * points.reduce<number>((sum, value) => sum + value, 0)) / earlierCounts.length)
}

/** Never returns 0% or 100%, since a forecast is not certain. */
export function formatProbability(probability: number): string {
  if (probability < 0.001) return 'under 0.1%'
  return probability > 0.999 ? 'over 99.9%' : `${(100 * probability).toFixed(1)}%`
}
