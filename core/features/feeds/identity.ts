import type { FeedItem } from '#core/features/sources/item'
import { getLinkKey } from '#core/lib/links'

type KeyExtractor = (item: FeedItem) => string | undefined

function combineKeys(getFirstKey: KeyExtractor, getSecondKey: KeyExtractor): KeyExtractor {
  return (item) => getFirstKey(item) && getSecondKey(item) && `${getFirstKey(item)}\n${getSecondKey(item)}`
}

const getGuid: KeyExtractor = (item) => item.guid
const getTitle: KeyExtractor = (item) => item.title
const getDate: KeyExtractor = (item) => item.date
const getDateAndExcerpt: KeyExtractor = (item) => `${item.date} ${item.excerpt}`
const getUniqueLink: KeyExtractor = (item) => (item.sharedLink ? undefined : getLinkKey(item.url))
const getAudioKey: KeyExtractor = (item) => item.audioUrl?.replace(/\?.*/, '')

/** Omits the guid, which some feeds change on every request. */
export function computeItemFingerprint(item: FeedItem): string {
  return [getLinkKey(item.url), item.title, getAudioKey(item), item.date ?? item.excerpt].join('\n')
}

const getContentKey: KeyExtractor = (item) =>
  [getLinkKey(item.url), item.title, getAudioKey(item), item.excerpt, ''].join('\n')

/** Each single field is unreliable in some feed, so a match requires two. The most reliable come first. */
const MATCH_KEY_EXTRACTORS: KeyExtractor[] = [
  computeItemFingerprint,
  combineKeys(getGuid, getUniqueLink),
  combineKeys(getUniqueLink, getTitle),
  combineKeys(getGuid, getTitle),
  combineKeys(getGuid, getAudioKey),
  combineKeys(getUniqueLink, getDateAndExcerpt),
  combineKeys(getGuid, getDateAndExcerpt),
  combineKeys(getUniqueLink, (item) => (item.guid ? undefined : item.date)),
  combineKeys(getAudioKey, getDate),
  combineKeys(getTitle, getDate),
  getContentKey,
]

/** Matches `fetchedItems` to `storedItems`, one to one. */
export function matchFeedItems<Stored extends { item: FeedItem }>(
  fetchedItems: FeedItem[],
  storedItems: Stored[],
): Map<FeedItem, Stored> {
  const pairs = new Map<FeedItem, Stored>()
  const unpaired = new Set(storedItems)
  for (const getKey of MATCH_KEY_EXTRACTORS) {
    const unmatchedItems = fetchedItems.filter((item) => !pairs.has(item))
    if (unmatchedItems.length === 0) break
    const candidates = new Map([...unpaired].map((storedItem) => [getKey(storedItem.item), storedItem]))
    // A key that two fetched items share cannot identify a stored one.
    const hasUniqueKey =
      getKey === computeItemFingerprint ? () => true : createUniquenessCheck(fetchedItems, getKey)
    for (const item of unmatchedItems) {
      const match = hasUniqueKey(item) && candidates.get(getKey(item))
      if (match && unpaired.delete(match)) pairs.set(item, match)
    }
  }
  return pairs
}

function createUniquenessCheck(items: FeedItem[], getKey: KeyExtractor): (item: FeedItem) => boolean {
  const counts = new Map<string | undefined, number>()
  for (const value of items.map(getKey)) counts.set(value, (counts.get(value) ?? 0) + 1)
  return (item) => Boolean(getKey(item)) && counts.get(getKey(item)) === 1
}

const DUPLICATE_KEY_EXTRACTORS: KeyExtractor[] = [
  computeItemFingerprint,
  getContentKey,
  combineKeys(combineKeys(getGuid, getUniqueLink), getTitle),
  combineKeys(combineKeys(getGuid, getUniqueLink), (item) => getAudioKey(item) ?? item.excerpt),
]

/** Returns a predicate that is true for a duplicate of an item that it was called with before. */
export function createDuplicateDetector(): (item: FeedItem) => boolean {
  const seenKeys = new Set<string | undefined>()
  return (item) => {
    const keys = DUPLICATE_KEY_EXTRACTORS.map((getKey) => getKey(item)).filter(Boolean)
    if (keys.some((key) => seenKeys.has(key))) return true
    for (const key of keys) seenKeys.add(key)
    return false
  }
}

/** Sets `sharedLink` on each item whose link is not unique. */
export function markSharedLinks(items: FeedItem[]): FeedItem[] {
  const hasUniqueLink = createUniquenessCheck(items, getUniqueLink)
  return items.map((item) => (hasUniqueLink(item) ? item : { ...item, sharedLink: true }))
}

export function getDeduplicationKey(item: FeedItem): string {
  return getUniqueLink(item) ?? computeItemFingerprint(item)
}
