import { getIsoTimeAfter, HOUR, MINUTE, SECOND } from '#core/lib/time'
import type { Delivery } from './delivery'
import { RateController } from './rate-controller'
import type { QueuedMail, RelayStatus } from './tables'

/** Consecutive failures of bulk messages that pause bulk sending. */
const PAUSE_THRESHOLD = 5
/** Consecutive unexplained 4xx replies that count as throttling. */
const THROTTLING_THRESHOLD = 3
const MAX_PROBE_INTERVAL_MS = 30 * SECOND

/** A delivery, and the changes to its outbox row. Without `retry`, the row is deleted. */
export type DeliveryResult = Delivery & { retry?: Partial<QueuedMail> }

/** A circuit breaker. While it is open, single messages probe the relay at growing intervals. */
class CircuitBreaker {
  isOpen = false
  private probeCount = 0
  private nextProbeAt = 0

  get intervalMs(): number {
    return Math.min(SECOND * 2 ** this.probeCount, MAX_PROBE_INTERVAL_MS)
  }

  open(now: number): void {
    if (this.isOpen) return
    this.isOpen = true
    this.probeCount = 0
    this.nextProbeAt = now + this.intervalMs
  }

  getAllowance(now: number, maxCount: number): number {
    return this.isOpen ? Math.min(maxCount, Number(now >= this.nextProbeAt)) : maxCount
  }

  recordStarts(now: number, count: number): void {
    if (!this.isOpen || count === 0) return
    this.probeCount += 1
    this.nextProbeAt = now + this.intervalMs
  }
}

/** Decides from a relay's replies how fast to send, when to pause, and what to do with each message. */
export class RelayMonitor {
  private readonly rate = new RateController()
  /** Opened by an outage. It applies to all mail. */
  private readonly outageBreaker = new CircuitBreaker()
  /** Opened by a run of failures. Other mail is still attempted, since anyone can request some to a bad address. */
  private readonly bulkBreaker = new CircuitBreaker()
  private bulkFailureCount = 0
  private temporaryFailureCount = 0

  constructor(readonly status: RelayStatus) {
    if (status.pauseReason) this.bulkBreaker.open(-Infinity)
  }

  getDelayMs(): number {
    return this.rate.getDelayMs(performance.now())
  }

  /** Returns how many messages may start now, in all and in the bulk lane. */
  getAllowance(maxCount: number): { total: number; bulk: number } {
    const now = performance.now()
    const total = this.outageBreaker.getAllowance(now, this.rate.getAllowance(now, maxCount))
    return { total, bulk: this.bulkBreaker.getAllowance(now, total) }
  }

  recordStarts(mails: QueuedMail[]): void {
    const now = performance.now()
    this.rate.recordStarts(now, mails.length)
    this.outageBreaker.recordStarts(now, mails.length)
    this.bulkBreaker.recordStarts(now, mails.filter(({ lane }) => lane === 'bulk').length)
  }

  /** `delivery.mail` is the row as it was before the attempt. `startedAt` is from `performance.now`. */
  recordDelivery(delivery: Delivery, startedAt: number): DeliveryResult {
    const { mail, outcome, problem, mayBeThrottling } = delivery
    if (outcome === 'unwanted') return delivery
    if (outcome === 'sent') {
      this.recordAcceptance(startedAt)
      return delivery
    }
    if (outcome === 'refused' && this.isRejectionConfirmed(mail)) return delivery

    const now = performance.now()
    this.temporaryFailureCount = mayBeThrottling ? this.temporaryFailureCount + 1 : 0
    if (outcome === 'throttled' || this.temporaryFailureCount >= THROTTLING_THRESHOLD)
      this.rate.recordThrottling(now, startedAt)
    if (outcome === 'outage') this.outageBreaker.open(now)
    else this.outageBreaker.isOpen = false

    // Throttling by a relay that still accepts mail is not reported as an error.
    const isRoutine = outcome === 'throttled' && this.hasAcceptedSince(getIsoTimeAfter(-MINUTE))
    // Retries of bad addresses accumulate at the end of a send, and say nothing about the relay.
    const isKnownFailure = mail.problem !== null && this.hasAcceptedSince(mail.waitingSince)
    if (mail.lane === 'bulk' && !isRoutine && !isKnownFailure) this.recordBulkFailure(now, problem)

    const retry = {
      ...this.getBackoff(delivery),
      problem: isRoutine ? null : problem,
      unconfirmedCount: mail.unconfirmedCount + Number(outcome === 'unconfirmed'),
      rejectedAt: outcome === 'refused' ? (mail.rejectedAt ?? new Date().toISOString()) : null,
    }
    return { ...delivery, outcome: outcome === 'refused' ? 'deferred' : outcome, retry }
  }

  private recordAcceptance(startedAt: number): void {
    this.rate.recordAcceptance(startedAt)
    this.outageBreaker.isOpen = false
    this.bulkBreaker.isOpen = false
    this.bulkFailureCount = 0
    this.temporaryFailureCount = 0
    this.status.acceptedAt = new Date().toISOString()
    this.status.pauseReason = null
  }

  private recordBulkFailure(now: number, errorMessage = ''): void {
    this.bulkFailureCount += 1
    if (this.bulkFailureCount >= PAUSE_THRESHOLD) this.bulkBreaker.open(now)
    if (this.bulkBreaker.isOpen) this.status.pauseReason = errorMessage
  }

  private hasAcceptedSince(timestamp: string): boolean {
    return (this.status.acceptedAt ?? '') >= timestamp
  }

  /** A misconfigured relay calls every recipient unknown. It must say so twice, and accept other recipients. */
  private isRejectionConfirmed({ rejectedAt, waitingSince }: QueuedMail): boolean {
    if (!rejectedAt || this.bulkBreaker.isOpen || !this.hasAcceptedSince(waitingSince)) return false
    // The last recipient of a send has no acceptance after it, only just before.
    return this.hasAcceptedSince(getIsoTimeAfter(-MINUTE, new Date(rejectedAt)))
  }

  /** A failure of the relay does not lengthen a message's own backoff, so that it is sent soon after the repair. */
  private getBackoff({ mail: { lane, deferrals }, outcome }: Delivery): Partial<QueuedMail> {
    if (outcome === 'outage') return { dueAt: getIsoTimeAfter(this.outageBreaker.intervalMs) }
    if (lane === 'bulk' && this.bulkBreaker.isOpen)
      return { dueAt: getIsoTimeAfter(this.bulkBreaker.intervalMs) }
    return { dueAt: getIsoTimeAfter(Math.min(2 * SECOND * 4 ** deferrals, HOUR)), deferrals: deferrals + 1 }
  }
}
