import { ENQUIRY_FIELDS } from '#server/testing/public-forms'
import { requestAudienceApi } from './audience-api'
import { expect, test } from './fixtures'
import { MailServer } from './mail-server'
import { RunningSite } from './running-site'

/** Starts a site and its SMTP server for the tests of this file. Access `site` and `smtp` only inside a test. */
export function setUpEmailFixture() {
  const emailFixture = {
    site: undefined as RunningSite,
    smtp: undefined as MailServer,
    fetchAudienceJson: async (path: string, body?) =>
      (await requestAudienceApi(emailFixture.site, path, body)).json(),
    getSubscriberStatus: async (email: string) =>
      (await emailFixture.fetchAudienceJson(`/subscribers?search=${encodeURIComponent(email)}`))
        .subscribers[0]?.status,
    /** Waits until the outbox is empty, then returns all messages received for `email`. */
    async waitForMessagesTo(email: string) {
      await expect
        .poll(async () => (await emailFixture.fetchAudienceJson('/mail')).waiting, {
          intervals: [50],
          timeout: 60_000,
        })
        .toBe(0)
      return emailFixture.smtp.listMessagesTo(email)
    },
  }
  test.beforeAll(async () => {
    emailFixture.smtp = await MailServer.start()
    emailFixture.site = await RunningSite.start(emailFixture.smtp.settings)
  })
  test.afterAll(async () => {
    await emailFixture.site?.remove()
    await emailFixture.smtp?.stop()
  })
  return emailFixture
}

export function extractNewsletterLink({ text }: { text?: string }, kind: 'confirm' | 'unsubscribe'): string {
  return new RegExp(`http://[^\\s>]+/newsletter/${kind}/[\\w-]+`).exec(text)[0]
}

export function postEnquiry(site: RunningSite, fields = {}) {
  return site.sendRequest('/contact', {
    method: 'POST',
    body: new URLSearchParams({ ...ENQUIRY_FIELDS, ...fields }),
  })
}
