import type { RawFeed } from '#core/features/feeds/formats'
import { normalizeFeed, normalizeFeedItem } from '#core/features/feeds/parse-feed'
import { getPublicationTime } from '#core/features/sources/item'
import {
  createSinglePartSnapshot,
  createUnreadableSourceError,
  getLatestDate,
  type SourceParseResult,
} from '#core/features/sources/parse-result'
import { extractCveIds } from '#core/features/threats/cve-ids'
import { convertHtmlToText, truncateText } from '#core/lib/text'
import type { ThreatType } from '#schemas/features/threats/options'

export interface Advisory {
  code: string
  title: string
  description: string
  type: ThreatType
  url: string
  publishedAt: string
  /** CVE and ATT&CK ids. Attackers' IP addresses and domains are not extracted. */
  identifiers: string[]
}

/** The first match wins. An advisory that matches none is news only. */
const TYPES_BY_TITLE: [RegExp, ThreatType][] = [
  [/ransomware/i, 'ransomware'],
  [/malware|botnet|backdoor|trojan|stealer|wiper/i, 'malware'],
  [/phishing/i, 'phishing'],
  [/\bd?dos\b|denial.of.service/i, 'ddos'],
  [/vulnerabilit|\bCVE-|exploit/i, 'vulnerability'],
]
const MAX_IDENTIFIER_COUNT = 60

export function isCisaFeed({ title = '', homeUrl: home = '' }: RawFeed): boolean {
  return /advisories/i.test(title) && /^https:\/\/www\.cisa\.gov(\/|$)/.test(home)
}

/** Returns the first paragraph that is neither a heading nor the boilerplate note about the series. */
function extractSummary(html: string): string | undefined {
  const paragraphs = html
    .slice(0, 20_000)
    .split(/<p[\s>]/)
    .slice(1)
  return paragraphs
    .map((paragraph) => convertHtmlToText(paragraph.split('</p>')[0]?.replace(/^[^<>]*=[^<>]*>/, '') ?? ''))
    .find((text) => text.length > 80 && !/^Note\b/.test(text))
}

export function parseAdvisories(raw: RawFeed, now: string, feedUrl?: string): SourceParseResult {
  const items = raw.items.map((item) => ({
    ...item,
    summary: extractSummary(item.summary ?? '') ?? item.summary,
  }))
  const { feed, skipped } = normalizeFeed({ ...raw, items }, feedUrl)
  if (feed.items.length === 0) throw createUnreadableSourceError('The feed lists no advisories.')

  const advisories = new Map<string, Advisory>()
  for (const [index, rawItem] of items.entries()) {
    const item = normalizeFeedItem(rawItem, raw, feedUrl)
    if (typeof item === 'string') continue
    const type = TYPES_BY_TITLE.find(([pattern]) => pattern.test(item.title))?.[1]
    const code = new URL(item.url).pathname.split('/').findLast(Boolean)
    if (!type || !code) continue
    const html = raw.items[index]?.summary ?? ''
    const techniques = new Set(html.match(/\bT1\d{3}(\.\d{3})?(?![\w/])/g))
    advisories.set(code, {
      code,
      title: item.title,
      description: truncateText(convertHtmlToText(rawItem.summary ?? ''), 700),
      type,
      url: item.url,
      publishedAt: getPublicationTime(item, now),
      identifiers: [...extractCveIds(html), ...techniques].slice(0, MAX_IDENTIFIER_COUNT),
    })
  }
  const asOf = getLatestDate(feed.items.map((item) => getPublicationTime(item, now)))
  return { kind: 'cisa', feed, snapshot: createSinglePartSnapshot([...advisories.values()], asOf), skipped }
}
