import type { Page } from '@playwright/test'
import { collectConsoleErrors, expect, signIn, test } from './fixtures'
import type { RunningSite } from './running-site'

export function getField(page: Page, name: string) {
  return page.getByTestId(`field-${name}`)
}

/**
 * Keeps one Studio page open for the tests of this file, because it takes seconds to load. Call the returned getter
 * inside a test.
 */
export function setUpStudioPage(getSite: () => RunningSite, role: string): () => Page {
  let page: Page
  const errors: string[] = []
  test.beforeAll(async ({ browser }) => {
    page = await browser.newPage()
    collectConsoleErrors(page, errors)
    await signIn(page, getSite(), role)
  })
  test.afterEach(({ expectedErrors }) => {
    expect(
      errors.splice(0).filter((error) => !expectedErrors.some((pattern) => pattern.test(error))),
    ).toEqual([])
  })
  test.afterAll(() => page?.close())
  return () => page
}

/** Navigates client-side to `path`, and loads the Studio only if it is not open yet. */
export async function navigateStudio(page: Page, site: RunningSite, path: string) {
  if (page.url() === 'about:blank') return page.goto(site.url + path)
  await page.evaluate((targetPath) => {
    history.pushState(null, '', targetPath)
    dispatchEvent(new PopStateEvent('popstate'))
  }, path)
}

/** Opens a document and waits until its form is editable. */
export async function openDocument(page: Page, site: RunningSite, type: string, id: string) {
  const [previousForm] = await page.getByTestId('form-view').elementHandles()
  await navigateStudio(page, site, `/studio/structure/${type};${id}`)
  await previousForm?.waitForElementState('hidden')
  await expect(page.getByTestId('form-view').getByRole('textbox').first()).toBeEditable({ timeout: 60_000 })
}

/** Focuses the rich-text editor and returns its locator. */
export async function focusBodyEditor(page: Page) {
  const editor = getField(page, 'body').locator('[contenteditable=true]')
  await getField(page, 'body').click()
  await editor.click()
  return editor
}

/** Clicks the action once, and waits until the document is published or scheduled. */
export async function publishDocument(page: Page) {
  const [response] = await Promise.all([
    page.waitForResponse(
      (candidate) =>
        candidate.request().method() === 'POST' &&
        (candidate.url().includes('/staff/api/schedules/') ||
          (candidate.url().includes('/data/actions/') &&
            candidate.request().postData().includes('document.publish'))),
    ),
    page.getByTestId(/^action-(publish|schedule)$/).click(),
  ])
  expect(response.status()).toBe(200)
}

/** Uploads `file` to the form's first image or file field. */
export function uploadToFileField(page: Page, file) {
  return page.getByTestId('file-button-input').first().setInputFiles(file)
}

/** Clicks `buttonLabel` on the Start page, and sets the new document's `title`. */
export async function createDocumentFromStartPage(
  page: Page,
  site: RunningSite,
  buttonLabel: string,
  title: string,
) {
  if (page.url() === 'about:blank') await page.goto(`${site.url}/studio`)
  await page.getByRole('link', { name: 'Start', exact: true }).click({ timeout: 60_000 })
  await page.getByRole('link', { name: buttonLabel }).click()
  await expect(getField(page, 'title').getByRole('textbox')).toBeEditable()
  await getField(page, 'title').getByRole('textbox').fill(title)
  await expect(getField(page, 'title').getByRole('textbox')).toHaveValue(title)
}

/**
 * Opens the Preview tool and waits until click-to-edit works. The Studio unblocks the frame at the handshake, but
 * @sanity/visual-editing attaches its click handlers later, and replaces them once it has the Studio's feature list.
 * Its first snapshot request follows that replacement.
 */
export async function openPreviewTool(page: Page) {
  const snapshotRequested = page.evaluate(
    () =>
      new Promise<void>((resolve) =>
        addEventListener(
          'message',
          ({ data }) => data?.type === 'visual-editing/fetch-snapshot' && resolve(),
        ),
      ),
  )
  await page.getByRole('link', { name: 'Preview', exact: true }).click()
  await snapshotRequested
}
