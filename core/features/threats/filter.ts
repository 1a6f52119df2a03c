import type { Severity, ThreatOrigin, ThreatType } from '#schemas/features/threats/options'

export interface ThreatFacets {
  type: ThreatType
  severity: Severity
  origin: ThreatOrigin
}

export type ThreatFilter = Partial<Record<keyof ThreatFacets, string>>

/** How many threats have one combination of facets. Every filter's count is a sum of these. */
export type FacetCount = ThreatFacets & { count: number }

export function isFilterMatch(
  item: Record<keyof ThreatFacets, string>,
  { type, severity, origin }: ThreatFilter,
): boolean {
  return (
    (!type || item.type === type) &&
    (!severity || item.severity === severity) &&
    (!origin || item.origin === origin)
  )
}

export function countByFacets(threats: ThreatFacets[]): FacetCount[] {
  const facetCounts = new Map<string, FacetCount>()
  for (const { type, severity, origin } of threats) {
    const key = `${type} ${severity} ${origin}`
    facetCounts.set(key, { type, severity, origin, count: (facetCounts.get(key)?.count ?? 0) + 1 })
  }
  return [...facetCounts.values()]
}

export function countMatchingThreats(facetCounts: FacetCount[], filter: ThreatFilter): number {
  return facetCounts.reduce(
    (sum, facetCount) => sum + (isFilterMatch(facetCount, filter) ? facetCount.count : 0),
    0,
  )
}
