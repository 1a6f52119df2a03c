import type { SubscriberEntry } from '#core/features/newsletter/apply-entries'
import type { SkippedItem } from '#core/lib/skipped-item'

export interface ParsedSubscriberList {
  results: (SubscriberEntry | SkippedItem)[]
  notes: string[]
}

export function isSkippedItem(result: SubscriberEntry | SkippedItem): result is SkippedItem {
  return 'reason' in result
}
