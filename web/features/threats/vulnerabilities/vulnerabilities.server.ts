import { getSingleton } from '#core/catalog/content'
import type { Credit } from '#core/features/threats/credits'
import { extractCveIds } from '#core/features/threats/cve-ids'
import { toCveStatus, type CveStatus } from '#core/features/threats/cves'
import { loadExternalIntelligence } from '#core/features/threats/intelligence'
import {
  listVendors,
  MAX_VENDOR_COUNT,
  parseVendorSlugs,
  resolveVendors,
  searchVulnerabilities,
  type Vendor,
} from '#core/features/threats/watch-list'
import { getPageCount, parsePageNumber } from '#core/lib/paging'
import { MAX_SEARCH_LENGTH } from '#core/search/search-terms'
import type { SiteContext } from '#core/site-context'
import type { Heading } from '#schemas/objects/page-copy'
import { buildUrl } from '#web/lib/query-string'

const PAGE_SIZE = 25

export interface VulnerabilitiesData {
  header: Heading
  watchList: Heading
  siteUrl: string
  search: string
  /** A CVE id in `search`, which has a page even if CISA does not list it. */
  searchedCve?: string
  selectedVendors: Vendor[]
  /** Empty once the watch list has the maximum number of vendors. */
  availableVendors: Vendor[]
  page: number
  pageCount: number
  total: number
  rows: (CveStatus & { addedAt: string })[]
  credits: Credit[]
  hasCatalogue: boolean
  /** True if the database is unavailable, in which case `hasCatalogue` may be a false negative. */
  incomplete?: boolean
}

export async function loadVulnerabilities(
  site: SiteContext,
  query: URLSearchParams,
): Promise<VulnerabilitiesData> {
  const search = (query.get('search') ?? '').trim().slice(0, MAX_SEARCH_LENGTH)
  const slugs = parseVendorSlugs(query.get('vendors'), query.get('add'))
  if (query.get('add')) {
    const location = buildUrl('/vulnerabilities', { vendors: slugs.join(), search })
    throw new Response(null, { status: 302, headers: { location } })
  }
  const { vulnerabilities, credits, isIncomplete: incomplete } = await loadExternalIntelligence(site)
  const vendors = listVendors(vulnerabilities)
  const matches = searchVulnerabilities(vulnerabilities, slugs, search)
  const pageCount = getPageCount(matches.length, PAGE_SIZE)
  const page = Math.min(pageCount, parsePageNumber(query.get('page')))
  const copy = getSingleton(site.content, 'threatPage')
  return {
    header: copy.vulnerabilities,
    watchList: copy.watchList,
    siteUrl: site.url,
    search,
    searchedCve: extractCveIds(search)[0],
    page,
    pageCount,
    total: matches.length,
    selectedVendors: resolveVendors(slugs, vendors),
    availableVendors:
      slugs.length < MAX_VENDOR_COUNT ? vendors.filter(({ slug }) => !slugs.includes(slug)) : [],
    rows: matches
      .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
      .map((entry) => ({ ...toCveStatus(entry), addedAt: entry.addedAt })),
    credits: [credits.kev ?? [], credits.epss ?? []].flat(),
    hasCatalogue: vulnerabilities.size > 0,
    incomplete,
  }
}
