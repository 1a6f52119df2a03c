import { join } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import { TOTP } from 'otpauth'
import { connectToDatabase } from '#core/db/database'
import { collectConsoleErrors, expect, setUpTestSite, signIn, test } from './support/fixtures'
import { TEST_PASSWORD } from './support/running-site'
import { createDocumentFromStartPage, publishDocument } from './support/studio'

const getSite = setUpTestSite({ settings: { ENCRYPTION_KEY: 'k'.repeat(32) } })

async function enterPassword(page: Page, email: string, password = TEST_PASSWORD) {
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(password)
  await page.keyboard.press('Enter')
}

test('two-factor authentication accepts each code once, and a reset disables it', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*\/login/)
  const sessionHeaders = {
    cookie: await getSite().createSessionCookie('editor', 'careful'),
    origin: getSite().url,
  }
  const postAccount = (path, body) =>
    getSite().fetchJson(`/staff/api/account/${path}`, {
      method: 'POST',
      headers: sessionHeaders,
      body: JSON.stringify(body),
    })
  const { secret } = await postAccount('two-factor', { currentPassword: TEST_PASSWORD })
  const firstCode = new TOTP({ secret }).generate()
  const [recoveryCode] = (await postAccount('two-factor/confirm', { code: firstCode })).recoveryCodes

  // Only the redirect is asserted, so the slow Studio bundle is stubbed.
  await page.route('**/studio/**/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }))
  await page.goto(`${getSite().url}/login`)
  await enterPassword(page, 'careful@example.com')
  await page.getByLabel('Code').fill(firstCode)
  await page.keyboard.press('Enter')
  await expect(page.getByText('That code is wrong, or has been used.')).toBeVisible()
  expect(await page.context().cookies()).toEqual([])
  await page.getByLabel('Code').fill(recoveryCode.toUpperCase())
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(/\/studio/)

  const headers = { authorization: `Bearer ${await getSite().getToken('admin')}` }
  const { id } = (await getSite().fetchJson('/staff/api/team', { headers })).find(
    ({ hasTwoFactor }) => hasTwoFactor,
  )
  const { link } = await getSite().fetchJson(`/staff/api/team/${id}/reset`, { method: 'POST', headers })
  expect(await getSite().createSessionCookie('editor', 'careful')).toBe('')
  await fetch(link, {
    method: 'POST',
    body: new URLSearchParams({ password: TEST_PASSWORD }),
    redirect: 'manual',
  })
  expect(await getSite().createSessionCookie('editor', 'careful')).not.toBe('')
})

test.describe('in a shared Studio session', () => {
  test.describe.configure({ mode: 'serial' })

  let page: Page
  const consoleErrors: string[] = []
  const openTool = (name) => page.getByRole('link', { name, exact: true }).click({ timeout: 60_000 })

  test.beforeAll(async ({ browser }) => {
    page = await (await browser.newContext()).newPage()
    collectConsoleErrors(page, consoleErrors)
    await signIn(page, getSite(), 'admin', 'chief')
    await page.goto(`${getSite().url}/studio/staff`)
  })
  test.afterAll(() => page?.context().close())

  test('an admin invites a writer, reviews their article, and revokes their open session', async ({
    browser,
  }) => {
    test.slow()
    await page.getByLabel('Name').fill('Wren Writer', { timeout: 60_000 })
    await page.getByLabel('Email').fill('wren@example.com')
    await page.getByRole('button', { name: 'Invite' }).click()
    const link = await page.getByLabel('It works once').inputValue()
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
    await page.getByRole('button', { name: 'Copy' }).click()
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link)
    const mailtoUrl = await page.getByRole('link', { name: 'Write the e-mail' }).getAttribute('href')
    expect(new URL(mailtoUrl).searchParams.get('body')).toContain(link)

    const writerPage = await (await browser.newContext()).newPage()
    const errors = []
    collectConsoleErrors(writerPage, errors)
    await writerPage.goto(link)
    await writerPage.getByLabel('Password').fill(TEST_PASSWORD)
    await writerPage.getByRole('button', { name: 'Open the Studio' }).click()
    await createDocumentFromStartPage(writerPage, getSite(), 'Write an article', 'My first story')
    await expect(writerPage.getByRole('link', { name: /^(Staff|Leaders)$/ })).toHaveCount(0)
    await expect(writerPage.getByTestId('action-publish')).toBeHidden()
    await writerPage.getByRole('button', { name: 'Mark ready for review' }).click()
    const client = await getSite().getClient()
    const countPendingReviews = () => client.fetch('count(*[readyForReview])', {}, { perspective: 'raw' })
    await expect.poll(countPendingReviews).toBe(1)
    expect([errors, (await fetch(link)).status]).toEqual([[], 404])

    await openTool('Start')
    await page
      .locator('section', { hasText: 'Waiting for review' })
      .getByRole('link', { name: 'My first story' })
      .click()
    await publishDocument(page)
    await expect.poll(async () => (await getSite().sendRequest('/article/my-first-story')).status).toBe(200)
    expect(await countPendingReviews()).toBe(0)

    await openTool('Staff')
    const row = page.getByRole('group', { name: 'Wren Writer' })
    await row.getByLabel('Role').selectOption('editor')
    const getWriterRole = async () =>
      (await (await writerPage.request.get(`${getSite().url}/lake/v1/users/me`)).json()).role
    await expect.poll(getWriterRole).toBe('editor')
    await row.getByRole('button', { name: 'Remove' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click()
    await expect(writerPage).toHaveURL(/\/login/)
    await writerPage.close()
    expect(consoleErrors).toEqual([])
  })

  test('an admin manages their sessions and password, then requires two-factor authentication for all staff', async () => {
    const getStatus = async (cookie) =>
      (await getSite().sendRequest('/staff/api/account', { headers: { cookie } })).status
    const clickButton = (name, container: Page | Locator = page) =>
      container.getByRole('button', { name, exact: true }).click()
    const getPanel = (title) => page.locator('section', { has: page.getByRole('heading', { name: title }) })
    const [otherSessionCookie, editorCookie] = await Promise.all([
      getSite().createSessionCookie('admin', 'chief'),
      getSite().createSessionCookie('editor', 'careful'),
    ])

    // Simulates an expired password confirmation.
    const db = connectToDatabase(getSite().settings.DATABASE_URL ?? join(getSite().dataDir, 'site.sqlite'))
    await db.updateTable('staffSessions').set({ confirmedAt: '' }).execute()
    await db.destroy()
    for (const [method, path] of [
      ['POST', 'team'],
      ['DELETE', 'account/sessions'],
    ]) {
      const init = { method, headers: { cookie: otherSessionCookie, origin: getSite().url } }
      expect(await getSite().fetchJson(`/staff/api/${path}`, init)).toMatchObject({
        error: { code: 'password_needed' },
      })
    }
    await openTool('Account')
    await getPanel('other sign-ins').getByLabel('Your password').fill(TEST_PASSWORD)
    await clickButton('Unlock')
    await clickButton('Sign out')
    await expect(page.getByText('signed in only here')).toBeVisible()
    expect(await getStatus(otherSessionCookie)).toBe(401)

    const password = 'plum harbour violin tent'
    await getPanel('Change your').getByLabel('Your password').fill(TEST_PASSWORD)
    for (const [newPassword, expectedMessage] of [
      ['password1234', 'too common'],
      [password, 'Password changed'],
    ]) {
      await page.getByLabel('New password').fill(newPassword)
      await clickButton('Change password')
      await expect(page.getByText(expectedMessage)).toBeVisible()
    }

    // Simulates a request that was in flight with the old cookie.
    await page.route('**/staff/api/account/two-factor', (route) => route.fulfill({ status: 401 }), {
      times: 1,
    })
    await getPanel('Two-factor').getByLabel('Your password').fill(password)
    await clickButton('Set up')
    await page
      .getByLabel('six digits')
      .fill(new TOTP({ secret: await page.getByLabel('type this key').inputValue() }).generate())
    await clickButton('Turn on')
    const [recoveryCode] = (await getPanel('Two-factor').locator('code').textContent()).split('\n')
    await openTool('Staff')
    await clickButton('Require it of all staff')
    await clickButton('Require it')
    await expect(page.getByText('All staff must use it.')).toBeVisible()
    expect(await getStatus(editorCookie)).toBe(401)

    // Simulates switching to a new authenticator device.
    await page.goBack()
    await getPanel('Two-factor').getByLabel('Your password').fill(password)
    await page.getByLabel('A code from the app').fill(recoveryCode)
    await clickButton('Turn off')
    await page.waitForURL(/\/login/)
    await enterPassword(page, 'chief@example.com', password)
    const secret = await page.locator('code').textContent()
    for (const code of ['wrong', new TOTP({ secret }).generate()]) {
      await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible()
      await page.getByLabel('Code', { exact: true }).fill(code)
      await Promise.all([page.waitForEvent('load'), clickButton('Sign in')])
    }
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(10)
    await expect(page.getByRole('link', { name: 'Open the Studio' })).toHaveAttribute(
      'href',
      '/studio/account',
    )
    expect((await page.request.get(`${getSite().url}/staff/api/team`)).status()).toBe(200)

    expect(getSite().output).toMatch(
      /"event":"code","client":"127.0.0.1","staffId":"\w+","outcome":"wrong_code"/,
    )
    expect(getSite().output).toMatch(
      /"requestId":"[\w-]{36}","staffId":"\w+","method":"POST","path":"\/staff\/api\/team","status":403/,
    )
    for (const sensitiveValue of [secret, password, 'chief@'])
      expect(getSite().output).not.toContain(sensitiveValue)
    // A WebSocket that reconnects during cookie rotation is rejected, which both the browser and the Studio log.
    const expected = /40[013] |WebSocket.*Authentication failed|WebSocket connection error/
    expect(consoleErrors.filter((error) => !expected.test(error))).toEqual([])
  })
})
