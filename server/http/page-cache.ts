import { LRUCache } from 'lru-cache'
import type { CachedPage } from './cached-page'

const MEBIBYTE = 2 ** 20

interface CacheSizes {
  probationBytes: number
  protectedBytes: number
  /** Keys only, to detect a page that has been requested before. */
  seenKeyBytes: number
}

type CacheSegment = LRUCache<string, CachedPage>

function createSegment(maxSize: number): CacheSegment {
  return new LRUCache({ maxSize, sizeCalculation: (page, key) => page.size + key.length })
}

/** If `source` contains `page`, moves it to `destination`, which recomputes its size and keeps its remaining TTL. */
function movePage(key: string, page: CachedPage, source: CacheSegment, destination: CacheSegment): void {
  if (source.peek(key) !== page) return
  const ttl = Math.max(1, Math.floor(source.getRemainingTTL(key)))
  source.delete(key)
  destination.set(key, page, { ttl })
}

/**
 * A segmented LRU cache of whole public pages, bounded in bytes. A page enters the probation segment and moves to the
 * protected one when it is requested again, so a flood of distinct URLs cannot evict frequently used pages.
 */
export class PageCache {
  private readonly probationSegment: CacheSegment
  private readonly protectedSegment: CacheSegment
  private readonly seenKeys: LRUCache<string, true>
  private readonly pendingRenders = new Map<string, Promise<CachedPage>>()
  private generation = 0

  constructor(
    sizes: CacheSizes = {
      probationBytes: 6 * MEBIBYTE,
      protectedBytes: 64 * MEBIBYTE,
      seenKeyBytes: MEBIBYTE,
    },
  ) {
    this.probationSegment = createSegment(sizes.probationBytes)
    this.protectedSegment = createSegment(sizes.protectedBytes)
    this.seenKeys = new LRUCache({
      maxSize: sizes.seenKeyBytes,
      sizeCalculation: (_seen, key) => key.length + 200,
    })
  }

  get(key: string): CachedPage | undefined {
    const protectedPage = this.protectedSegment.get(key)
    if (protectedPage) return protectedPage
    const page = this.probationSegment.get(key)
    if (!page) return undefined
    movePage(key, page, this.probationSegment, this.protectedSegment)
    return page
  }

  /** Concurrent calls for the same `key` share one call of `render`. */
  renderOnce(key: string, render: () => Promise<CachedPage>): Promise<CachedPage> {
    const pendingRender = this.pendingRenders.get(key)
    if (pendingRender) return pendingRender
    const { generation } = this
    const isCurrent = (): boolean => generation === this.generation
    const segment = this.seenKeys.has(key) ? this.protectedSegment : this.probationSegment
    this.seenKeys.set(key, true)
    const page = render()
      .then((renderedPage) => {
        if (isCurrent() && renderedPage.status < 500)
          segment.set(key, renderedPage, { ttl: renderedPage.ttlMs })
        renderedPage.onResize = () =>
          [this.probationSegment, this.protectedSegment].forEach((currentSegment) =>
            movePage(key, renderedPage, currentSegment, currentSegment),
          )
        return renderedPage
      })
      .finally(() => isCurrent() && this.pendingRenders.delete(key))
    this.pendingRenders.set(key, page)
    return page
  }

  /** Call on any data change. The results of pending renders are not cached either. */
  invalidate(): void {
    this.generation += 1
    this.probationSegment.clear()
    this.protectedSegment.clear()
    this.pendingRenders.clear()
  }
}
