import { setTimeout as sleep } from 'node:timers/promises'
import type { IssueProgress } from '#core/features/newsletter/issues'
import { postJson } from '#server/testing/public-forms'
import { requestAudienceApi } from '../e2e/support/audience-api'
import { MailServer } from '../e2e/support/mail-server'
import { RunningSite } from '../e2e/support/running-site'
import {
  computePercentile,
  getServerMemoryMib,
  measureDuration,
  measureWithConcurrentReads,
  reportMetric,
} from './measure'

const SUBSCRIBER_COUNT = Number(process.env.SUBSCRIBERS ?? 50_000)
const FORMATTED_SUBSCRIBER_COUNT = SUBSCRIBER_COUNT.toLocaleString('en-US')

export async function callAudienceApi<ResponseBody>(
  site: RunningSite,
  path: string,
  body?: object | string,
): Promise<ResponseBody> {
  const response = await requestAudienceApi(site, path, body)
  if (!response.ok) throw new Error(await response.text())
  return response.json() as Promise<ResponseBody>
}

/** Returns a CSV with as many columns as a Mailchimp export. */
export function buildSubscriberCsv(): string {
  const emptyColumns = ','.repeat(14)
  const buildRow = (index: number): string =>
    `reader${index}@example.org,Test,"Reader, Jr.",2,2024-03-04 09:15:02,192.0.2.10,2024-03-04 09:15:02${emptyColumns}`
  const headerRow = `Email Address,First Name,Last Name,MEMBER_RATING,OPTIN_TIME,OPTIN_IP,CONFIRM_TIME${emptyColumns}`
  return [headerRow, ...Array.from({ length: SUBSCRIBER_COUNT }, (_, index) => buildRow(index))].join('\n')
}

async function measureSubscriberImport(site: RunningSite): Promise<void> {
  const csv = buildSubscriberCsv()
  const { durationMs, latenciesMs } = await measureWithConcurrentReads(site, () =>
    callAudienceApi(site, '/subscribers/import', csv),
  )
  const { total } = await callAudienceApi<{ total: number }>(site, '/subscribers')
  if (total !== SUBSCRIBER_COUNT) throw new Error(`Expected ${SUBSCRIBER_COUNT} imported rows, got ${total}`)
  reportMetric(`Import of ${FORMATTED_SUBSCRIBER_COUNT} rows`, durationMs / 1_000, 's', { atMost: 10 })
  reportMetric('Uncached page during the import, 99th percentile', computePercentile(latenciesMs, 99), 'ms', {
    atMost: 50,
  })
}

async function measureIssueSend(site: RunningSite, smtp: MailServer): Promise<void> {
  const recipients = new Set<string>()
  const memorySamples: number[] = []
  smtp.onMessage = async (to) => {
    if (recipients.add(to).size % Math.ceil(SUBSCRIBER_COUNT / 100) === 0)
      memorySamples.push(getServerMemoryMib(site))
  }
  const waitUntil = async (predicate: () => boolean): Promise<void> => {
    while (!predicate()) await sleep(10)
  }
  const { id } = await callAudienceApi<{ id: string }>(site, '/issues/from-this-week', {})
  let confirmationDelayMs = 0
  const { durationMs, latenciesMs } = await measureWithConcurrentReads(site, async () => {
    await callAudienceApi(site, `/issues/${id}/send`, {})
    await waitUntil(() => recipients.size > SUBSCRIBER_COUNT / 2)
    confirmationDelayMs = await measureDuration(async () => {
      await postJson(site, '/api/newsletter/subscribe', { email: 'new@example.org' })
      await waitUntil(() => recipients.has('new@example.org'))
    })
    while ((await callAudienceApi<IssueProgress>(site, `/issues/${id}/progress`)).state !== 'sent')
      await sleep(1_000)
  })
  if (recipients.size !== SUBSCRIBER_COUNT + 1)
    throw new Error(`Expected ${SUBSCRIBER_COUNT} issue recipients, got ${recipients.size - 1}`)
  reportMetric(
    `An issue to ${FORMATTED_SUBSCRIBER_COUNT} subscribers`,
    (1_000 * SUBSCRIBER_COUNT) / durationMs,
    'mails/s',
    { atLeast: 200 },
  )
  reportMetric('Uncached page during the send, 99th percentile', computePercentile(latenciesMs, 99), 'ms', {
    atMost: 50,
  })
  reportMetric('Sign-up to confirmation mail during the send', confirmationDelayMs, 'ms')
  reportMetric(
    'Memory, most in the second quarter of the send',
    Math.max(...memorySamples.slice(25, 50)),
    'MiB',
  )
  reportMetric('Memory, most in the last quarter of the send', Math.max(...memorySamples.slice(75)), 'MiB')
}

export async function runNewsletterBenchmark(): Promise<void> {
  const smtp = await MailServer.start()
  const site = await RunningSite.start(smtp.settings)
  try {
    await site.getToken('marketing')
    await measureSubscriberImport(site)
    await measureIssueSend(site, smtp)
  } finally {
    await site.remove()
    await smtp.stop()
  }
}
