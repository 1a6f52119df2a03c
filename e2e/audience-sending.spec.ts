import { GUIDE_PATH, postJson, SIGN_UP_PATH } from '#server/testing/public-forms'
import { requestAudienceApi } from './support/audience-api'
import { buildArticle, buildParagraph, buildReference } from './support/documents'
import { extractNewsletterLink, postEnquiry, setUpEmailFixture } from './support/email-fixture'
import { expect, test } from './support/fixtures'
import { MailServer } from './support/mail-server'

const emailFixture = setUpEmailFixture()
const { fetchAudienceJson, waitForMessagesTo, getSubscriberStatus } = emailFixture

async function createDraftIssue(id: string, fields = {}) {
  const issue = {
    _id: `drafts.${id}`,
    _type: 'newsletterIssue',
    title: `Issue ${id}`,
    body: [buildParagraph('Dear reader')],
  }
  await (await emailFixture.site.getClient('marketing')).createOrReplace({ ...issue, ...fields })
}

async function waitUntilSent(id: string) {
  const fetchProgress = () => fetchAudienceJson(`/issues/${id}/progress`)
  await expect
    .poll(async () => (await fetchProgress()).state, { intervals: [50], timeout: 60_000 })
    .toBe('sent')
  return fetchProgress()
}

test('an issue is sent once, is archived as sent, and supports one-click unsubscribe', async () => {
  const { site } = emailFixture
  const subscriberEmails = ['form@example.org', 'multipart@example.org', 'dead@example.org']
  await fetchAudienceJson('/subscribers/import', subscriberEmails.join('\n'))
  await site.publish(buildArticle('story'), {
    _id: 'unsent',
    _type: 'newsletterIssue',
    title: 'Secret plan',
  } as never)
  await createDraftIssue('one', {
    articles: [buildReference('story'), buildReference('article-interview-incident-responder')],
  })
  expect(await fetchAudienceJson('/issues/one/preview')).toMatchObject({ leftOut: 1, readers: 3 })
  expect((await requestAudienceApi(site, '/issues/one/send', { version: 'stale' })).status).toBe(409)
  await fetchAudienceJson('/issues/one/test', { email: 'tester@example.org' })
  expect((await waitForMessagesTo('tester@example.org'))[0].subject).toBe('[Test] Issue one')
  expect(await site.fetchText('/newsletter')).not.toContain('Issue one')

  await fetchAudienceJson('/issues/one/send', {})
  const { slug, ...progress } = await waitUntilSent('one')
  expect(progress).toMatchObject({ total: 3, sent: 2, refused: 1, waiting: 0, leftOut: 0 })
  expect(await getSubscriberStatus('dead@')).toBe('suppressed')
  expect((await requestAudienceApi(site, '/issues/one/send', {})).status).toBe(409)
  const suppressedSubscriber = { email: 'dead@example.org' }
  expect((await requestAudienceApi(site, '/subscribers/restore', suppressedSubscriber)).status).toBe(403)
  expect(
    await (await requestAudienceApi(site, '/subscribers/restore', suppressedSubscriber, 'admin')).json(),
  ).toEqual({
    restoredCount: 1,
  })
  await fetchAudienceJson('/subscribers/unsubscribe', suppressedSubscriber)

  await createDraftIssue('one', { title: 'Rewritten' })
  await site.publish(buildArticle('story', { title: 'Rewritten' }))
  expect(await site.fetchText('/newsletter')).toMatch(/^(?!.*Secret plan).*Issue one/s)
  expect(await site.fetchText(`/newsletter/issues/${slug}`)).toMatch(/Dear reader.*Story story/s)

  const multipart = new FormData()
  multipart.set('List-Unsubscribe', 'One-Click')
  for (const [index, body] of [new URLSearchParams('List-Unsubscribe=One-Click'), multipart].entries()) {
    const [message] = await waitForMessagesTo(subscriberEmails[index])
    const link = extractNewsletterLink(message, 'unsubscribe')
    expect(message.text).toContain(`Story story <${site.url}/article/story>`)
    expect(message.html).not.toContain('incident-responder')
    expect(message.headerLines.map(({ line }) => line)).toEqual(
      expect.arrayContaining([
        `List-Unsubscribe: <${link}>`,
        'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
      ]),
    )
    for (const method of ['GET', 'HEAD']) expect((await fetch(link, { method })).status).toBe(200)
    expect(await getSubscriberStatus(subscriberEmails[index])).toBe('subscribed')
    expect((await fetch(link, { method: 'POST', body, redirect: 'manual' })).status).toBe(200)
    expect(await getSubscriberStatus(subscriberEmails[index])).toBe('unsubscribed')
  }
})

test('an issue send and all accepted requests survive SIGKILL and an SMTP outage', async () => {
  const { site, smtp } = emailFixture
  const subscriberEmails = Array.from({ length: 200 }, (_, index) => `bulk${1000 + index}@example.org`)
  await fetchAudienceJson('/subscribers/import', subscriberEmails.join('\n'))
  await createDraftIssue('two')
  smtp.received.length = 0

  // From the 45th message on, the server stores each message but never acknowledges it.
  const storeMessage = smtp.onMessage
  smtp.onMessage = async (recipient, raw) => {
    await storeMessage(recipient, raw)
    if (smtp.received.length >= 45) await new Promise(() => {})
  }
  await fetchAudienceJson('/issues/two/send', {})
  await expect.poll(() => smtp.received.length, { intervals: [20] }).toBe(53)
  const unsubscribedEmail = subscriberEmails.findLast(
    (email) => !smtp.received.some(({ recipient }) => recipient === email),
  )
  await fetchAudienceJson('/subscribers/unsubscribe', { email: unsubscribedEmail })
  expect((await postJson(site, SIGN_UP_PATH, { email: 'late@example.org' })).ok).toBe(true)
  // It overtakes the issue, on the one connection that is not hung.
  await expect.poll(() => smtp.listMessagesTo('late@example.org')).toHaveLength(1)
  expect((await postJson(site, GUIDE_PATH, { email: 'guide@example.org', score: 40 })).ok).toBe(true)
  expect((await postEnquiry(site)).status).toBe(303)

  await site.kill()
  await smtp.stop()
  smtp.onMessage = storeMessage
  await site.start()
  await expect
    .poll(async () => (await fetchAudienceJson('/mail')).problems[0]?.problem, {
      intervals: [100],
      timeout: 60_000,
    })
    .toContain('ECONNREFUSED')
  await smtp.start()

  expect(await waitUntilSent('two')).toMatchObject({ total: 200, sent: 199, leftOut: 1 })
  const recipients = smtp.received.map(({ recipient }) => recipient)
  for (const transactionalRecipient of ['guide@example.org', 'news@example.com'])
    expect(await waitForMessagesTo(transactionalRecipient), transactionalRecipient).toHaveLength(1)
  const bulk = recipients.filter((recipient) => recipient.startsWith('bulk'))
  expect(new Set(bulk)).toEqual(new Set(subscriberEmails.filter((email) => email !== unsubscribedEmail)))
  const duplicateRecipients = bulk.filter((recipient, index) => bulk.indexOf(recipient) < index)
  expect(duplicateRecipients).toHaveLength(9)
  for (const recipient of duplicateRecipients)
    expect(new Set((await smtp.listMessagesTo(recipient)).map(({ messageId }) => messageId)).size).toBe(1)

  const token = extractNewsletterLink((await smtp.listMessagesTo('late@example.org'))[0], 'confirm')
    .split('/')
    .at(-1)
  expect(site.output).toContain('ECONNREFUSED')
  expect(site.output).not.toMatch(new RegExp(`@example|${token}`))
})

test('an old confirmation link does not resubscribe an unsubscribed or erased address', async () => {
  for (const operation of ['unsubscribe', 'erase']) {
    const email = `${operation}@example.org`
    await postJson(emailFixture.site, SIGN_UP_PATH, { email })
    const link = extractNewsletterLink((await waitForMessagesTo(email))[0], 'confirm')
    await fetch(link, { method: 'POST' })
    expect(await getSubscriberStatus(email)).toBe('subscribed')
    await fetchAudienceJson(`/subscribers/${operation}`, { email })
    expect(await (await fetch(link, { method: 'POST' })).text()).toContain('This link no longer works')
    expect((await requestAudienceApi(emailFixture.site, '/subscribers', { email })).status).toBe(409)
    expect(await getSubscriberStatus(email)).toBe(operation === 'erase' ? undefined : 'unsubscribed')
  }
})

test('an issue uses the bulk relay, and pauses while the relay rejects messages', async () => {
  const { site, smtp } = emailFixture
  const bulk = await MailServer.start()
  const acceptMessage = bulk.onMessage
  bulk.onMessage = () => Promise.reject(Object.assign(new Error('Account suspended'), { responseCode: 550 }))
  await site.kill('SIGTERM')
  Object.assign(site.settings, {
    BULK_SMTP_URL: bulk.settings.SMTP_URL,
    BULK_MAIL_FROM: 'weekly@example.com',
  })
  await site.start()
  await createDraftIssue('three')
  await fetchAudienceJson('/issues/three/send', {})
  await expect.poll(async () => (await fetchAudienceJson('/mail')).pauseReason).toContain('Account suspended')
  await postJson(site, SIGN_UP_PATH, { email: 'meanwhile@example.org' })
  await expect.poll(() => smtp.listMessagesTo('meanwhile@example.org')).toHaveLength(1)
  expect(await site.runCommand(['doctor'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('is paused'),
  })

  bulk.onMessage = acceptMessage
  const { total, sent } = await waitUntilSent('three')
  expect([sent, bulk.received.length]).toEqual([total, total])
  expect(String(bulk.received[0].raw)).toContain('From: weekly@example.com')
  site.settings.BULK_SMTP_URL = ''
  await bulk.stop()
})

test('test mailbox messages are never sent, and a public site without SMTP queues requests and shows a notice', async () => {
  const { site, smtp } = emailFixture
  async function restartSite(settings) {
    await site.kill('SIGTERM')
    Object.assign(site.settings, settings)
    await site.start()
  }
  const signUp = async (email) =>
    (await site.sendRequest('/newsletter', { method: 'POST', body: new URLSearchParams({ email }) })).text()

  await restartSite({ SMTP_URL: '' })
  expect(await signUp('trial@example.org')).toContain('test mailbox in the Studio')
  await restartSite({ SITE_URL: 'https://news.example.com' })
  expect(await signUp('kept@example.org')).toMatch(/^(?!.*that we sent you).*cannot send e-mail yet/s)
  await restartSite({ ...smtp.settings, SITE_URL: '' })

  expect(extractNewsletterLink((await waitForMessagesTo('kept@example.org'))[0], 'confirm')).toContain(
    site.url,
  )
  expect(await waitForMessagesTo('trial@example.org')).toEqual([])
  expect(await fetchAudienceJson('/mail/test-mailbox')).toMatchObject([{ recipient: 'trial@example.org' }])
})
