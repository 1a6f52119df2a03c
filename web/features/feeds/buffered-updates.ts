import { useState } from 'react'

export interface BufferedUpdates<Value> {
  visibleValue: Value
  /** The number of buffered new items. */
  pendingCount: number
  flushUpdates(): void
}

/**
 * Returns the ids in `latestItems` that were inserted before the end of `visibleItems`. An item that moves up from the
 * next page is not new.
 */
export function listNewIds(
  visibleItems: { id: string }[],
  latestItems: { id: string }[],
  pageSize: number,
): string[] {
  const visibleIds = new Set(visibleItems.map(({ id }) => id))
  const ids = latestItems.map(({ id }) => id)
  const lastVisibleIndex = ids.findLastIndex((id) => visibleIds.has(id))
  const endIndex = visibleItems.length < pageSize || lastVisibleIndex < 0 ? ids.length : lastVisibleIndex
  return ids.slice(0, endIndex).filter((id) => !visibleIds.has(id))
}

/**
 * Keeps `visibleValue` unchanged while `latest` has new items, until `flushUpdates` is called. An update with only
 * edits and removals applies immediately, as does any update when `view` changes.
 */
export function useBufferedUpdates<Value>(
  view: unknown,
  latest: Value,
  countNewItems: (visibleValue: Value) => number,
): BufferedUpdates<Value> {
  const [snapshot, setSnapshot] = useState<{ view: unknown; value: Value } | undefined>({
    view,
    value: latest,
  })
  const pendingCount = snapshot && snapshot.view === view ? countNewItems(snapshot.value) : 0
  if (pendingCount === 0 && (snapshot?.value !== latest || snapshot?.view !== view))
    setSnapshot({ view, value: latest })
  return {
    visibleValue: snapshot && pendingCount > 0 ? snapshot.value : latest,
    pendingCount,
    flushUpdates: () => setSnapshot(undefined),
  }
}
