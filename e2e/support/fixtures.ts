import { expect, test as base, type Page } from '@playwright/test'
import axe from 'axe-core'
import { RunningSite } from './running-site'

export { expect }

/** The Studio requests these two Sanity hosts, and the content security policy blocks them. */
const BLOCKED_STUDIO_REQUEST_PATTERN = /sanity-cdn\.com|api\.sanity\.io|Failed to fetch version for package/

export function collectConsoleErrors(page: Page, errors: string[]) {
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => {
    const text = `${message.text()} ${message.location().url}`
    if (message.type() === 'error' && !BLOCKED_STUDIO_REQUEST_PATTERN.test(text)) errors.push(text)
  })
}

export const test = base.extend<{ expectedErrors: RegExp[] }>({
  /** Any console error fails a test, unless the test adds a matching pattern to `expectedErrors`. */
  // eslint-disable-next-line no-empty-pattern
  expectedErrors: ({}, use) => use([]),
  page: async ({ page, expectedErrors }, use) => {
    const errors: string[] = []
    collectConsoleErrors(page, errors)
    await use(page)
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([])
  },
})

/** Starts a site for the tests of this file or group. Call the returned getter inside a test. */
export function setUpTestSite({ deleteAllContent: isEmpty = false, settings = {} } = {}): () => RunningSite {
  let site: RunningSite
  test.beforeAll(async () => {
    site = await RunningSite.start(settings)
    if (isEmpty) await site.deleteAllContent()
  })
  test.afterAll(() => site?.remove())
  return () => site
}

async function waitForHydration(page: Page) {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main')).some((key) => key.startsWith('__react')),
  )
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)))
}

/** Opens `url` and waits for hydration. */
export async function visitPage(page: Page, url: string) {
  const response = await page.goto(url)
  await waitForHydration(page)
  return response
}

/** Simulates a slow connection: scripts load only after `runBeforeHydration` resolves. */
export async function visitWithDelayedHydration(
  page: Page,
  url: string,
  runBeforeHydration: () => Promise<unknown>,
) {
  let releaseScripts: () => void
  const scriptsReleased = new Promise<void>((resolve) => (releaseScripts = resolve))
  await page.route('**/assets/*.js', (route) => scriptsReleased.then(() => route.continue()))
  await page.goto(url)
  await runBeforeHydration()
  releaseScripts()
  await waitForHydration(page)
}

export async function signIn(page: Page, site: RunningSite, role, name?: string) {
  const [cookieName, value] = (await site.createSessionCookie(role, name)).split('=')
  await page.context().addCookies([{ name: cookieName, value, url: site.url }])
}

/** Returns the WCAG 2.2 AA violations that axe finds within `scope` in the page's current state. */
export async function listAccessibilityViolations(page: Page, scope: axe.ElementContext = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  return page.evaluate(async (context) => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
    const { violations } = await window.axe.run(context, {
      runOnly,
      resultTypes: ['violations'],
      selectors: false,
    })
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
  }, scope)
}
