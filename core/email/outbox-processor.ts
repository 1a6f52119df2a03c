import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Database } from '#core/db/database'
import { pauseForRequests } from '#core/lib/batches'
import { MINUTE, SECOND } from '#core/lib/time'
import { withTimeout } from '#core/lib/timeout'
import type { Delivery, DeliveryContext, EmailRegistry } from './delivery'
import type { EmailMessage } from './email-message'
import { getRedactedErrorMessage, parseDeliveryFailure } from './failure'
import { getHoldCutoff, listDueMail } from './outbox'
import { RelayMonitor, type DeliveryResult } from './relay-monitor'
import { getRelayStatus, saveRelayStatus } from './relay-status'
import type { QueuedMail } from './tables'

/** The most messages sent concurrently, and so the most that a crash can duplicate. */
export const MAX_IN_FLIGHT_COUNT = 10
/** One connection is left for the other lane, so that hung messages of one lane cannot block both. */
const MAX_IN_FLIGHT_PER_LANE = MAX_IN_FLIGHT_COUNT - 1
/** After this many attempts that may have delivered it, a message is held. Someone is waiting for a prompt one. */
const MAX_UNCONFIRMED_COUNT = { bulk: 2, prompt: 3 }
const UNCONFIRMED_ERROR_MESSAGE =
  'Sent more than once without a confirmation, so it may have arrived already.'
/** How long in-flight messages may take to finish after shutdown begins. */
const SHUTDOWN_GRACE_MS = 2 * SECOND
export const POLL_INTERVAL_MS = SECOND / 4
/** How long a result waits for the others in flight, so that they share a commit. */
const COMMIT_DELAY_MS = 20
const MAX_REPORTED_COUNT = 20
const REPORT_INTERVAL_MS = 10 * MINUTE

async function attemptDelivery(
  { site, registry, transport }: DeliveryContext,
  mail: QueuedMail,
  signal: AbortSignal,
): Promise<Delivery> {
  let message: EmailMessage | undefined
  try {
    const buildEmail = registry.builders[mail.kind]
    if (!buildEmail) throw new Error(`No email builder is registered for kind "${mail.kind}".`)
    message = await buildEmail(site(), mail.recipient, JSON.parse(mail.details))
  } catch (error) {
    return { mail, outcome: 'deferred', problem: getRedactedErrorMessage(error) }
  }
  if (!message) return { mail, outcome: 'unwanted' }
  return { mail, outcome: 'sent', ...(await transport(mail, message, signal).catch(parseDeliveryFailure)) }
}

/** Idempotent, since a commit can take effect and still report an error. */
async function saveResults(db: Database, registry: EmailRegistry, results: DeliveryResult[]): Promise<void> {
  for (const { mail, retry } of results)
    if (retry) await db.updateTable('outbox').set(retry).where('id', '=', mail.id).execute()
  const finishedIds = results.flatMap(({ mail, retry }) => (retry ? [] : mail.id))
  if (finishedIds.length === 0) return
  const deleted = await db.deleteFrom('outbox').where('id', 'in', finishedIds).returning('id').execute()
  await registry.recordDeliveries(
    db,
    results.filter(({ mail }) => deleted.some(({ id }) => id === mail.id)),
  )
}

/**
 * Counts an attempt as unconfirmed before it starts, so that neither a crash nor a full disk can hide it. Returns the
 * rows to send, with their earlier count, and holds the others for staff.
 */
async function claimMail(db: Database, candidates: QueuedMail[]): Promise<QueuedMail[]> {
  const sendableIds: string[] = []
  for (const { id, lane, unconfirmedCount, waitingSince, problem } of candidates) {
    const isExhausted = unconfirmedCount >= MAX_UNCONFIRMED_COUNT[lane]
    const holdUpdate = { dueAt: null, problem: isExhausted ? UNCONFIRMED_ERROR_MESSAGE : problem }
    if (isExhausted || waitingSince < getHoldCutoff())
      await db.updateTable('outbox').set(holdUpdate).where('id', '=', id).execute()
    else sendableIds.push(id)
  }
  if (sendableIds.length === 0) return []
  const claimed = await db
    .updateTable('outbox')
    .set((sql) => ({ unconfirmedCount: sql('unconfirmedCount', '+', 1) }))
    .where('id', 'in', sendableIds)
    .returningAll()
    .execute()
  return claimed.map((mail) => ({ ...mail, unconfirmedCount: mail.unconfirmedCount - 1 }))
}

/** Sends one stream of the outbox through one relay. Each message proceeds independently of the others. */
export class OutboxProcessor {
  private readonly inFlight = new Map<QueuedMail, Promise<void>>()
  /** Retained until a commit succeeds. Nothing else is sent meanwhile. */
  private readonly unsavedResults: DeliveryResult[] = []
  private readonly reportedErrors = new Set<string>()
  private latestDeliveries: Promise<void>[] = []
  private monitor: RelayMonitor | undefined

  constructor(private readonly context: DeliveryContext) {}

  /** Sends until nothing is in flight and nothing may start. Call it again after it rejects. */
  async processOutbox(signal: AbortSignal): Promise<void> {
    const { db } = this.context.site()
    const monitor = (this.monitor ??= new RelayMonitor(await getRelayStatus(db, this.context)))
    const cancellation = new AbortController()
    setMaxListeners(0, cancellation.signal)
    const cancelAfterGrace = (): void =>
      void setTimeout(() => cancellation.abort(), SHUTDOWN_GRACE_MS).unref()
    signal.addEventListener('abort', cancelAfterGrace)
    try {
      while (await this.runStep(db, monitor, signal, cancellation.signal));
    } finally {
      await Promise.all(this.inFlight.values())
      signal.removeEventListener('abort', cancelAfterGrace)
    }
  }

  /** Saves results and claims further messages in one commit, and starts them. Returns false when idle. */
  private async runStep(
    db: Database,
    monitor: RelayMonitor,
    signal: AbortSignal,
    cancellation: AbortSignal,
  ): Promise<boolean> {
    const startedAt = performance.now()
    const results = [...this.unsavedResults]
    const wasRateLimited = monitor.getDelayMs() > 0
    const candidates = signal.aborted ? [] : await this.listCandidates(db, monitor)
    if (results.length + candidates.length > 0) {
      const claimed = await db.transaction().execute(async (transaction) => {
        await saveResults(transaction, this.context.registry, results)
        if (results.length > 0) await saveRelayStatus(transaction, monitor.status)
        return claimMail(transaction, candidates)
      })
      this.unsavedResults.splice(0, results.length)
      monitor.recordStarts(claimed)
      this.latestDeliveries = claimed.map((mail) => this.startDelivery(monitor, mail, cancellation))
      await pauseForRequests(startedAt)
    }

    const delayMs = signal.aborted ? 0 : monitor.getDelayMs()
    const timeoutMs = Math.min(delayMs || POLL_INTERVAL_MS, POLL_INTERVAL_MS)
    if (this.inFlight.size > 0) await this.waitForResults(timeoutMs)
    else if (this.unsavedResults.length > 0 || signal.aborted) return this.unsavedResults.length > 0
    else if (delayMs > POLL_INTERVAL_MS) return false
    else if (delayMs > 0) await sleep(delayMs)
    else return candidates.length > 0 || results.length > 0 || wasRateLimited
    return true
  }

  private async waitForResults(timeoutMs: number): Promise<void> {
    const deliveries = [...this.inFlight.values()]
    if (this.unsavedResults.length === 0) await withTimeout(timeoutMs, Promise.race(deliveries), () => {})
    if (this.unsavedResults.length === 0) return
    // Earlier deliveries are not awaited: a hung one would add the whole delay to every commit.
    await withTimeout(Math.min(timeoutMs, COMMIT_DELAY_MS), Promise.all(this.latestDeliveries), () => {})
  }

  private listCandidates(db: Database, monitor: RelayMonitor): Promise<QueuedMail[]> {
    const active = [...this.inFlight.keys()]
    const countFreeSlots = (lane: QueuedMail['lane']): number =>
      MAX_IN_FLIGHT_PER_LANE - active.filter((mail) => mail.lane === lane).length
    const { total, bulk } = monitor.getAllowance(MAX_IN_FLIGHT_COUNT - active.length)
    return listDueMail(db, this.context.route, total, {
      stream: this.context.stream,
      maxCountByLane: { prompt: countFreeSlots('prompt'), bulk: Math.min(bulk, countFreeSlots('bulk')) },
      excludedIds: [...active, ...this.unsavedResults.map(({ mail }) => mail)].map(({ id }) => id),
    })
  }

  private startDelivery(monitor: RelayMonitor, mail: QueuedMail, cancellation: AbortSignal): Promise<void> {
    const startedAt = performance.now()
    const finished = attemptDelivery(this.context, mail, cancellation).then((delivery) => {
      const result = monitor.recordDelivery(delivery, startedAt)
      this.inFlight.delete(mail)
      this.unsavedResults.push(result)
      this.reportErrorOnce(result.retry?.problem)
    })
    this.inFlight.set(mail, finished)
    return finished
  }

  /** Reports each distinct `errorMessage` at most once per REPORT_INTERVAL_MS. */
  private reportErrorOnce(errorMessage: string | null | undefined): void {
    if (
      !errorMessage ||
      this.reportedErrors.has(errorMessage) ||
      this.reportedErrors.size >= MAX_REPORTED_COUNT
    )
      return
    this.reportedErrors.add(errorMessage)
    setTimeout(() => this.reportedErrors.delete(errorMessage), REPORT_INTERVAL_MS).unref()
    this.context.reportError(errorMessage)
  }
}
