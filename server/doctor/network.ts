import { createTransport } from 'nodemailer'
import { getRedactedErrorMessage } from '#core/email/failure'
import { SECOND } from '#core/lib/time'
import { isLoopbackAddress } from '#server/http/client-ip'
import { isLoopbackSite, type Settings } from '#server/settings'
import type { Finding } from './finding'

export function* checkSiteUrl(settings: Settings): Generator<Finding> {
  const { SITE_URL, TRUST_PROXY, HOST } = settings
  yield ['ok', `All are valid. The site is ${SITE_URL}.`]
  if (isLoopbackSite(settings)) return
  if (!SITE_URL.startsWith('https:'))
    yield ['warning', 'SITE_URL is not https, so passwords travel in the clear. Put a TLS proxy in front.']
  else if (TRUST_PROXY === 0)
    yield ['warning', 'TRUST_PROXY is 0 behind a proxy, so all readers share one set of rate limits.']
  else if (TRUST_PROXY === undefined && !isLoopbackAddress(HOST))
    yield [
      'warning',
      'TRUST_PROXY is unset. If the proxy is on another machine or outside this container, set it.',
    ]
}

/** Connects and authenticates, but sends no message. */
async function checkRelay(settingName: string, url: string): Promise<Finding> {
  const { host } = new URL(url)
  const timeoutMs = 10 * SECOND
  const transport = createTransport({
    url,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  })
  return transport.verify().then(
    (): Finding => ['ok', `${host} accepts the connection. Nothing was sent.`],
    (error: unknown): Finding => [
      'failed',
      `${host} cannot be used. Check ${settingName}. ${getRedactedErrorMessage(error)}`,
    ],
  )
}

export async function* checkMail(settings: Settings): AsyncGenerator<Finding> {
  const { SMTP_URL, BULK_SMTP_URL, MAIL_FROM } = settings
  if (!SMTP_URL) {
    return yield isLoopbackSite(settings)
      ? ['ok', 'SMTP_URL is unset, so mail goes to the Studio’s test mailbox.']
      : ['failed', 'SMTP_URL is unset, so no confirmation, enquiry or newsletter can be sent.']
  }
  yield await checkRelay('SMTP_URL', SMTP_URL)
  if (BULK_SMTP_URL) yield await checkRelay('BULK_SMTP_URL', BULK_SMTP_URL)
  if (!MAIL_FROM) yield ['warning', 'MAIL_FROM is unset, so mail comes from no-reply at the site’s own host.']
}
