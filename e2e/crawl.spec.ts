import { crawlSite, selectOnePagePerKind } from './support/crawl'
import { expect, listAccessibilityViolations, setUpTestSite, test, visitPage } from './support/fixtures'
import { listElementTexts } from './support/xml'

const getSite = setUpTestSite()

let crawled
test.beforeAll(async () => (crawled = await crawlSite(getSite().url)))

test('no internal link is broken, and every sitemap URL is reachable', async () => {
  expect(crawled.size).toBeGreaterThan(200)
  expect(
    [...crawled]
      .filter(([, { status }]) => status !== 200)
      .map(([path, { from, status }]) => `${status} ${path} from ${from}`),
  ).toEqual([])
  const anchors = [...crawled.values()].flatMap((result) => result.anchors)
  expect(anchors.filter(([path, id]) => !crawled.get(path).html.includes(` id="${id}"`))).toEqual([])

  const sitemapPaths = listElementTexts(await getSite().fetchText('/sitemap.xml'), 'loc').map((url) =>
    url.replace(getSite().url, ''),
  )
  expect(sitemapPaths).toEqual(
    expect.arrayContaining(['/resources/glossary/phishing', '/career/ciso', '/resources/cheat-sheets/nmap']),
  )
  expect(sitemapPaths.filter((path) => !crawled.has(path))).toEqual([])
  expect(sitemapPaths.filter((path) => crawled.get(path).html.includes('content="noindex"'))).toEqual([])
})

test('no page overflows horizontally at 320 px', async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } })
  await page.goto(getSite().url)
  const bodies = [...crawled].flatMap(([path, { html }]) =>
    html ? [[path, html.match(/<body[^>]*>(.*?)<script/s)[1]]] : [],
  )
  // All pages share one stylesheet, so replacing the body produces the same layout as navigating, and is much faster.
  const overflowingPaths = await page.evaluate(
    (pages) =>
      pages.flatMap(([path, body]) => {
        document.body.innerHTML = body
        return document.documentElement.scrollWidth > 320 ? path : []
      }),
    bodies,
  )
  await page.close()
  expect(overflowingPaths).toEqual([])
})

/** The header and footer differ between pages only in the item marked as current: a link, a group, or none. */
const FULL_AUDIT_PATH_PATTERN = /^\/(cyber-awareness\?tab=progress|career|services|nowhere)$/
const DISPLAY_VARIANTS = [
  { colorScheme: 'light', width: 1440 },
  { colorScheme: 'dark', width: 320 },
] as const

/**
 * Marks each element that differs from an earlier sibling only in text and URLs, since axe would report the same
 * result.
 */
function markDuplicateElements() {
  const contentPattern = /(?<=>)[^<]+|(?<= (?:href|src|srcset|alt|title|datetime|value|aria-label)=")[^"]+/g
  for (const parent of document.querySelectorAll('main *')) {
    const shapes = new Set()
    for (const child of parent.children) {
      const shape = child.outerHTML.replace(contentPattern, (text) => (text.trim() ? 'x' : ''))
      child.toggleAttribute('data-repeat', shapes.has(shape))
      shapes.add(shape)
    }
  }
}

test('every page type has no axe violation, console error, external request or overflow in either theme and width', async ({
  page,
  expectedErrors,
}) => {
  test.slow()
  expectedErrors.push(/404.*\/nowhere/)
  const errors = []
  page.on('request', (request) => {
    if (![getSite().url, 'data:'].some((start) => request.url().startsWith(start))) errors.push(request.url())
  })
  const representativePaths = [...selectOnePagePerKind(crawled), '/login', '/nowhere']
  expect(representativePaths.length).toBeGreaterThan(25)
  expect(representativePaths.filter((path) => FULL_AUDIT_PATH_PATTERN.test(path))).toHaveLength(4)
  for (const [index, path] of representativePaths.entries()) {
    await visitPage(page, getSite().url + path)
    await page.evaluate(markDuplicateElements)
    const auditScope = {
      include: FULL_AUDIT_PATH_PATTERN.test(path) ? 'html' : 'main',
      exclude: '[data-repeat]',
    }
    // Each page starts with the variant that the previous page ended with.
    for (const { colorScheme, width } of index % 2 ? DISPLAY_VARIANTS.toReversed() : DISPLAY_VARIANTS) {
      await page.emulateMedia({ colorScheme })
      await page.setViewportSize({ width, height: 800 })
      await page.locator(`html.${colorScheme}`).waitFor()
      const violations = await listAccessibilityViolations(page, auditScope)
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width)
        violations.push('scrolls sideways')
      errors.push(...violations.map((violation) => `${path} ${colorScheme} ${violation}`))
    }
    await expect(page).toHaveTitle(/\w/)
  }
  expect(errors).toEqual([])
})
