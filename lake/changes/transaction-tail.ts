import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import { LakeError, parseInput } from '#lake/errors'
import { TOMBSTONE_CONDITION, type Tombstone } from '#lake/history/purge'
import { iterateRevisions, type TransactionRow } from '#lake/history/revisions'
import { getPublishedId } from '#lake/ids'
import { LIMITS } from '#lake/limits'
import { SYNC_TAGS } from '#lake/query/handle-query'
import { DocumentReader } from '#lake/store/document-reader'
import type { Store } from '#lake/store/store'
import { runWithTimeout } from '#lake/timeout'
import type { LakeDocument } from '#lake/types'
import { ListenerSubscription, type ChangeMatch, type StoredChange } from './subscription'

const liveOptionsSchema = z.object({ includeDrafts: z.stringbool().default(false) })

export interface StreamEvent {
  event: string
  data: string
  id?: string
}

export interface StreamRequest {
  stream: number
  kind: 'listen' | 'live'
  userId: string
  apiVersion: string
  /** The Last-Event-ID header of a client that reconnects. */
  lastEventId?: string
  search: Record<string, string>
}

/** Tails the transactions table, so that a write by any process reaches every stream in order. */
export class TransactionTail {
  private readonly listeners = new Map<number, ListenerSubscription>()
  private readonly liveStreams = new Map<number, { includeDrafts: boolean }>()
  private pendingPurge?: { transactionId: string; states: Map<string, LakeDocument | undefined> }
  private position = 0

  constructor(
    private readonly store: Store,
    private readonly send: (streamId: number, events: StreamEvent[]) => void,
  ) {}

  open({ stream: streamId, kind, userId, apiVersion, lastEventId, search }: StreamRequest): void {
    if (this.isIdle())
      this.position = this.store.getValue<number>('SELECT max(sequence) FROM transactions') ?? 0
    else this.processNewTransactions()
    // Missed events are not replayed, so a client that tries to resume is told to refetch.
    const id = String(this.position)
    if (kind === 'live') {
      this.liveStreams.set(streamId, parseInput(liveOptionsSchema, search))
      const events = lastEventId && lastEventId !== id ? ['welcome', 'restart'] : ['welcome']
      return this.send(
        streamId,
        events.map((event) => ({ event, id, data: '{}' })),
      )
    }
    const subscription = new ListenerSubscription(search, userId, apiVersion)
    this.listeners.set(streamId, subscription)
    const event = lastEventId && subscription.options.enableResume ? 'reset' : 'welcome'
    this.send(streamId, [{ event, id, data: JSON.stringify({ listenerName: randomUUID() }) }])
  }

  /** Broadcasts a transaction that has just purged `states`, which the listeners' filters are matched against. */
  broadcastPurge(transactionId: string, states: Map<string, LakeDocument | undefined>): void {
    this.pendingPurge = { transactionId, states }
    try {
      this.processNewTransactions()
    } finally {
      this.pendingPurge = undefined
    }
  }

  close(streamId: number): void {
    this.listeners.delete(streamId)
    this.liveStreams.delete(streamId)
  }

  processNewTransactions(): void {
    if (this.isIdle()) return
    this.store.read(() => {
      const sql = 'SELECT * FROM transactions WHERE sequence > ? ORDER BY sequence'
      for (const transaction of this.store.listRows<TransactionRow>(sql, this.position)) {
        const reader = new DocumentReader(this.store)
        reader.runWithoutRetaining(() => this.broadcastTransaction(transaction, reader))
        this.position = transaction.sequence
      }
    })
  }

  private isIdle(): boolean {
    return this.listeners.size + this.liveStreams.size === 0
  }

  private broadcastTransaction(transaction: TransactionRow, reader: DocumentReader): void {
    const { sequence } = transaction
    const changes = this.store
      .listRows<{ id: string; mutations: string; tombstone: string | null }>(
        `SELECT document_id AS id, mutations, iif(${TOMBSTONE_CONDITION}, revert, NULL) AS tombstone
         FROM changes WHERE sequence = ?`,
        sequence,
      )
      .map(({ tombstone, ...row }): StoredChange => {
        const change: StoredChange = { ...row, sequence }
        for (const revision of iterateRevisions(reader, row.id, sequence - 1)) Object.assign(change, revision)
        if (this.pendingPurge?.transactionId === transaction.id)
          change.before ??= this.pendingPurge.states.get(row.id)
        if (tombstone) change.before ??= JSON.parse(tombstone) as Tombstone
        return change
      })
    for (const [streamId, matches] of this.matchListeners(changes)) {
      const events = this.listeners.get(streamId)?.buildEvents(transaction, matches) ?? []
      if (events.length > 0)
        this.send(
          streamId,
          events.map((event) => ({ event: 'mutation', ...event })),
        )
    }
    const data = JSON.stringify({ tags: SYNC_TAGS })
    const isPublished = changes.some(({ id }) => getPublishedId(id) === id)
    for (const [streamId, { includeDrafts }] of this.liveStreams)
      if (includeDrafts || isPublished)
        this.send(streamId, [{ event: 'message', id: String(sequence), data }])
  }

  /** One timeout covers a batch of listeners. A listener that exceeds it by itself is closed. */
  private matchListeners(changes: StoredChange[]): Map<number, ChangeMatch[]> {
    const matchesByStream = new Map<number, ChangeMatch[]>()
    const pendingListeners = [...this.listeners]
    while (pendingListeners.length > 0) {
      const firstListener = pendingListeners[0]
      try {
        runWithTimeout(LIMITS.listenerMs, 'The filter of the listener', () => {
          for (; pendingListeners[0]; pendingListeners.shift())
            matchesByStream.set(pendingListeners[0][0], pendingListeners[0][1].matchChanges(changes))
        })
      } catch (error) {
        if (!(error instanceof LakeError)) throw error
        if (!firstListener || pendingListeners[0] !== firstListener) continue
        pendingListeners.shift()
        this.close(firstListener[0])
        this.send(firstListener[0], [{ event: 'channelError', data: JSON.stringify(error) }])
      }
    }
    return matchesByStream
  }
}
