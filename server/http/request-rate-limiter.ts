import ipaddr from 'ipaddr.js'
import { LRUCache } from 'lru-cache'
import { MINUTE } from '#core/lib/time'

const MAX_CLIENT_COUNT = 20_000
/** These belong to the operator, or to a proxy that TRUST_PROXY does not cover, which all clients share. */
const EXEMPT_IP_RANGES = ['loopback', 'private', 'uniqueLocal', 'linkLocal']

/** Bounds the work that one client can cause. Counts are in memory, since a read must not cause a database write. */
export class RequestRateLimiter {
  private readonly counts = new LRUCache<string, number>({
    max: MAX_CLIENT_COUNT,
    ttl: MINUTE,
    noUpdateTTL: true,
  })

  constructor(readonly maxRequestsPerMinute: number) {}

  consumeRequest(clientIp: string): boolean {
    const count = (this.counts.get(clientIp) ?? 0) + 1
    this.counts.set(clientIp, count)
    return (
      count <= this.maxRequestsPerMinute ||
      (ipaddr.isValid(clientIp) && EXEMPT_IP_RANGES.includes(ipaddr.parse(clientIp).range()))
    )
  }
}
