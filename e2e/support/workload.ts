import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { ENQUIRY_FIELDS, SIGN_UP_PATH } from '#server/testing/public-forms'
import { requestAudienceApi } from './audience-api'
import { buildArticle } from './documents'
import type { MailServer } from './mail-server'
import type { RunningSite } from './running-site'

/** Returns a generator of pseudorandom numbers in [0, 1), deterministic for `seed`. */
export function createSeededRandom(seed: number): () => number {
  let state = seed >>> 0
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32
}

export const CONTENT_WRITE_KINDS = ['article', 'upload'] as const
export const DATABASE_WRITE_KINDS = ['signUp', 'enquiry', 'answer', 'leaver'] as const
export const ALL_WRITE_KINDS = [...CONTENT_WRITE_KINDS, ...DATABASE_WRITE_KINDS]
type WriteKind = (typeof ALL_WRITE_KINDS)[number]

/** With these settings, each write can use a different X-Forwarded-For address and so reaches no rate limit. */
export const TRUST_PROXY_SETTINGS = { TRUST_PROXY: '1' }

async function assertAcknowledged(pendingResponse: Promise<Response>): Promise<void> {
  const response = await pendingResponse
  const text = await response.text()
  if (response.status >= 400) throw new Error(`${response.status} ${text}`)
}

/** Runs concurrent writes of every kind, and verifies that each acknowledged write persists. */
export class Workload {
  readonly done = Object.fromEntries(ALL_WRITE_KINDS.map((kind) => [kind, 0])) as Record<WriteKind, number>
  readonly refused = { ...this.done }
  private readonly signUpEmails: string[] = []
  private readonly verifiers: (() => Promise<void>)[] = []
  private clientCount = 0

  constructor(
    private readonly site: RunningSite,
    private readonly random: () => number,
    private readonly cms: RunningSite = site,
  ) {}

  /** Returns a function that stops the writers. */
  async start(kinds: readonly WriteKind[] = ALL_WRITE_KINDS): Promise<() => Promise<void>> {
    await Promise.all([this.cms.getToken('admin'), this.site.getToken('marketing')])
    let isRunning = true
    const writers = kinds.map(async (kind) => {
      const random = createSeededRandom(this.random() * 2 ** 32)
      while (isRunning) {
        await this[kind](`w${randomUUID()}`).then(
          (verifyWrite) => (this.verifiers.push(verifyWrite), (this.done[kind] += 1)),
          () => (this.refused[kind] += 1),
        )
        await sleep(random() * 150)
      }
    })
    return async () => {
      isRunning = false
      await Promise.all(writers)
    }
  }

  /** Waits until one more write of each of `kinds` has ended with `outcome`. */
  async waitForOutcome(
    outcome: 'done' | 'refused',
    kinds: readonly WriteKind[] = ALL_WRITE_KINDS,
  ): Promise<void> {
    const initialCounts = { ...this[outcome] }
    await expect
      .poll(() => kinds.filter((kind) => this[outcome][kind] === initialCounts[kind]), { intervals: [10] })
      .toEqual([])
  }

  /**
   * Returns a function that verifies the writes acknowledged so far against the site's data at the time it is called.
   */
  createWriteVerifier(): () => Promise<void> {
    const verifiers = this.verifiers.splice(0)
    return async () => {
      for (const verifyWrite of verifiers) await verifyWrite()
    }
  }

  async verifyEmailDelivery(smtp: MailServer): Promise<void> {
    const expectedEmails = [...this.signUpEmails]
    const listUndeliveredEmails = () =>
      expectedEmails.filter((email) => !smtp.received.some(({ recipient }) => recipient === email))
    await expect.poll(listUndeliveredEmails, { intervals: [50], timeout: 60_000 }).toEqual([])
  }

  private postAsNewClient(path: string, body: string | URLSearchParams): Promise<void> {
    const clientIp = `2001:db8:${((this.clientCount += 1) % 65_536).toString(16)}::1`
    const headers = {
      'x-forwarded-for': clientIp,
      ...(typeof body === 'string' && { 'content-type': 'application/json' }),
    }
    return assertAcknowledged(this.site.sendRequest(path, { method: 'POST', headers, body }))
  }

  private async fetchAudienceJson(path: string, body?: object) {
    return (await requestAudienceApi(this.site, path, body)).json()
  }

  private async getSubscriberStatus(email: string) {
    return (await this.fetchAudienceJson(`/subscribers?search=${email}`)).subscribers[0]?.status
  }

  private async article(id: string) {
    await (await this.cms.getClient()).create(buildArticle(id))
    return () =>
      expect.poll(() => this.site.fetchJson(`/api/articles/${id}`), { intervals: [50] }).toMatchObject({ id })
  }

  private async upload(id: string) {
    const fileContent = id.repeat(500)
    const { path } = await (
      await this.cms.getClient()
    ).assets.upload('file', Buffer.from(fileContent), { filename: 'a.txt' })
    const headers = { authorization: `Bearer ${await this.cms.getToken('admin')}` }
    return async () =>
      expect(
        (await (await this.site.sendRequest(`/lake/${path}`, { headers })).text()) === fileContent,
        path,
      ).toBe(true)
  }

  private async signUp(id: string) {
    const email = `${id}@example.org`
    await this.postAsNewClient(SIGN_UP_PATH, JSON.stringify({ email }))
    this.signUpEmails.push(email)
    return async () => expect(await this.getSubscriberStatus(email)).toBe('pending')
  }

  private async enquiry(id: string) {
    const email = `${id}@example.org`
    await this.postAsNewClient('/contact', new URLSearchParams({ ...ENQUIRY_FIELDS, email }))
    return async () =>
      expect(await this.fetchAudienceJson('/subscribers/holdings', { email })).toMatchObject({ enquiries: 1 })
  }

  private async answer(sessionId: string) {
    const answer = {
      sessionId,
      assessmentId: 'assessment-the-overdue-invoice',
      selectedAnswer: 0,
      timeSpent: 9,
    }
    await this.postAsNewClient('/api/cyber-assessments/results', JSON.stringify(answer))
    return async () =>
      expect(await this.site.fetchText(`/api/cyber-score/${sessionId}`)).toContain(answer.assessmentId)
  }

  private async leaver(id: string) {
    const email = `${id}@example.org`
    await assertAcknowledged(requestAudienceApi(this.site, '/subscribers', { email }))
    await assertAcknowledged(requestAudienceApi(this.site, '/subscribers/unsubscribe', { email }))
    return async () => expect(await this.getSubscriberStatus(email)).toBe('unsubscribed')
  }
}
