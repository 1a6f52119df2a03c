import { MINUTE, SECOND } from '#core/lib/time'

/** Messages per second. */
const MIN_RATE = 1 / 30
const DECREASE_FACTOR = 0.85
/** Added for each accepted message, which raises the rate by 2% a second. */
const INCREASE_STEP = 0.02
const MIN_COOLDOWN_MS = SECOND
const MAX_COOLDOWN_MS = 30 * SECOND
/** Without throttling for this long, the rate is unlimited again. */
const RESET_AFTER_MS = 10 * MINUTE
/** Time lost to a late timer or a commit is made up, to this extent. */
const MAX_CATCH_UP_MS = 20

/** Finds a relay's rate limit by additive increase and multiplicative decrease. All times are monotonic, in ms. */
export class RateController {
  private rate = Infinity
  private nextStartAt = 0
  private cooldownMs = MIN_COOLDOWN_MS
  private throttledAt = -Infinity
  private hasAcceptedSinceThrottle = true
  /** Start times of recently accepted messages, from which the first limit is estimated. */
  private acceptedStarts: number[] = []
  private isEstimating = false

  getDelayMs(now: number): number {
    return Math.max(0, this.nextStartAt - now)
  }

  /** Returns how many of `maxCount` messages may start at `now`. */
  getAllowance(now: number, maxCount: number): number {
    if (now < this.nextStartAt) return 0
    if (now - this.throttledAt > RESET_AFTER_MS) this.rate = Infinity
    if (this.rate === Infinity) return maxCount
    const lateMs = Math.min(now - this.nextStartAt, MAX_CATCH_UP_MS)
    return Math.min(maxCount, 1 + Math.floor((lateMs * this.rate) / SECOND))
  }

  recordStarts(now: number, count: number): void {
    if (count === 0 || this.rate === Infinity) return
    this.isEstimating = false
    this.nextStartAt = Math.max(this.nextStartAt, now - MAX_CATCH_UP_MS) + (count * SECOND) / this.rate
  }

  recordAcceptance(startedAt: number): void {
    this.acceptedStarts.push(startedAt)
    while ((this.acceptedStarts[0] ?? startedAt) < startedAt - SECOND) this.acceptedStarts.shift()
    // A rejection comes back sooner than the acceptances that were in flight with it.
    if (this.isEstimating) this.rate += DECREASE_FACTOR
    else this.rate += INCREASE_STEP
    if (startedAt > this.throttledAt) this.hasAcceptedSinceThrottle = true
  }

  recordThrottling(now: number, startedAt: number): void {
    // Messages that were in flight together cause one decrease.
    if (startedAt <= this.throttledAt) return
    this.isEstimating = this.rate === Infinity
    if (this.isEstimating) {
      const acceptedCount = this.acceptedStarts.filter((start) => start > now - SECOND).length
      this.rate = Math.max(acceptedCount * DECREASE_FACTOR, 1)
    } else if (this.hasAcceptedSinceThrottle) this.rate = Math.max(this.rate * DECREASE_FACTOR, MIN_RATE)
    // Throttling with no acceptance in between means that a quota for a longer window is used up.
    this.cooldownMs = this.hasAcceptedSinceThrottle
      ? MIN_COOLDOWN_MS
      : Math.min(this.cooldownMs * 2, MAX_COOLDOWN_MS)
    this.throttledAt = now
    this.hasAcceptedSinceThrottle = false
    this.nextStartAt = now + Math.max(this.cooldownMs, SECOND / this.rate)
  }
}
