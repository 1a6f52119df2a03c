import { getSingleton } from '#core/catalog/content'
import { analyzeThreats, type ThreatAnalysis } from '#core/features/threats/analysis'
import { isFilterMatch, type ThreatFilter } from '#core/features/threats/filter'
import { filterAttacksByOrigin, loadIntelligence } from '#core/features/threats/intelligence'
import type { Attack, Threat } from '#core/features/threats/threat'
import { getPageCount, parsePageNumber } from '#core/lib/paging'
import type { SiteContext } from '#core/site-context'
import {
  SEVERITIES,
  THREAT_ORIGINS,
  THREAT_TYPES,
  type AttackOrigin,
} from '#schemas/features/threats/options'
import type { Heading } from '#schemas/objects/page-copy'
import { findOption } from '#schemas/options'
import { MAX_RECENT_ATTACK_COUNT } from './attack-map'
import { THREAT_PAGE_SIZE } from './threat-list'

export interface DashboardData {
  header: Heading
  analysis: ThreatAnalysis
  filter: ThreatFilter
  page: number
  threats: Threat[]
  /** The origin of the attacks in the map and the sector chart. */
  attackOrigin: AttackOrigin
  attacks: Attack[]
  /** The threat selected by the `threat` query parameter. */
  openedThreat?: Threat
  /** True when the database is unavailable, so data from external sources is missing. */
  isIncomplete?: boolean
}

export async function loadDashboard(site: SiteContext, query: URLSearchParams): Promise<DashboardData> {
  const intelligence = await loadIntelligence(site)
  const analysis = await analyzeThreats(intelligence, site.content.now)
  const filter = {
    type: findOption(THREAT_TYPES, query.get('type')),
    severity: findOption(SEVERITIES, query.get('severity')),
    origin: findOption(THREAT_ORIGINS, query.get('origin')),
  }
  const matchingThreats = intelligence.threats.filter((threat) => isFilterMatch(threat, filter))
  const page = Math.min(
    parsePageNumber(query.get('page')),
    getPageCount(matchingThreats.length, THREAT_PAGE_SIZE),
  )
  const availableOrigins = analysis.attacks.map(({ origin }) => origin)
  const attackOrigin =
    availableOrigins.find((origin) => origin === query.get('data')) ?? availableOrigins[0] ?? 'editors'
  return {
    header: getSingleton(site.content, 'threatPage').header,
    analysis,
    filter,
    page,
    threats: matchingThreats.slice((page - 1) * THREAT_PAGE_SIZE, page * THREAT_PAGE_SIZE),
    attackOrigin,
    attacks: filterAttacksByOrigin(intelligence, attackOrigin).slice(0, MAX_RECENT_ATTACK_COUNT),
    openedThreat: intelligence.threats.find(({ id }) => id === query.get('threat')),
    isIncomplete: intelligence.isIncomplete,
  }
}
