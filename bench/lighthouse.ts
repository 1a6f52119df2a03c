import { chromium } from '@playwright/test'
import lighthouse from 'lighthouse'
import sharp from 'sharp'
import { removeSamples } from '#core/features/editorial/samples'
import { crawlSite, selectOnePagePerKind } from '../e2e/support/crawl'
import { findFreePort, RunningSite } from '../e2e/support/running-site'
import { findChromium } from '../scripts/chromium.js'
import { getGhostArticlePath } from './ghost'
import { computePercentile } from './measure'

const RUN_COUNT = Number(process.env.RUNS ?? 3)
const PAGE_FILTER = new RegExp(process.env.PAGES ?? '')

/** Returns blurred noise as a substitute for a photograph. */
function generatePhoto(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const
  const create = { width: 2400, height: 1600, channels: 3, background: 'grey', noise } as const
  return sharp({ create })
    .png()
    .toBuffer()
    .then((png) => sharp(png).blur(4).normalise().jpeg().toBuffer())
}

/** Matches a production site: removes the samples and adds an image to every article. */
async function prepareSite(site: RunningSite): Promise<void> {
  const client = await site.getClient()
  await removeSamples(client)
  for (const id of await client.fetch<string[]>('*[_type == "article"]._id')) {
    const { _id } = await client.assets.upload('image', await generatePhoto())
    const image = { _type: 'image', asset: { _type: 'reference', _ref: _id }, alt: 'A pattern' }
    await client.patch(id).set({ image }).commit()
  }
  await site.waitForSync()
}

/** Blocking external hosts favors Ghost, whose largest scripts are on a CDN. */
const LOCALHOST_ONLY_FLAG = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1'
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo']
const METRICS = ['largest-contentful-paint', 'total-blocking-time', 'cumulative-layout-shift']

/** Returns the four category scores, the three metrics and the script transfer size in kB, including headers. */
async function runAudit(url: string, port: number, retryCount = 2): Promise<number[]> {
  const { lhr } = (await lighthouse(url, { port, logLevel: 'error' })) ?? {}
  // Chromium intermittently loses the start of a trace.
  if (lhr?.runtimeError?.code === 'NO_NAVSTART' && retryCount > 0) return runAudit(url, port, retryCount - 1)
  if (!lhr || lhr.runtimeError) throw new Error(`${url}: ${lhr?.runtimeError?.message}`)
  const { items } = lhr.audits['network-requests']?.details as { items: Record<string, unknown>[] }
  const scripts = items.filter(({ resourceType }) => resourceType === 'Script')
  return [
    ...CATEGORIES.map((name) => Math.round(100 * (lhr.categories[name]?.score ?? 0))),
    ...METRICS.map((name) => lhr.audits[name]?.numericValue ?? NaN),
    scripts.reduce((sum, { transferSize }) => sum + Number(transferSize), 0) / 1_000,
  ]
}

async function describePage(url: string, port: number): Promise<string> {
  const runs: number[][] = []
  while (runs.length < RUN_COUNT) runs.push(await runAudit(url, port))
  const getMedian = (index: number): number =>
    computePercentile(
      runs.map((run) => run[index] ?? NaN),
      50,
    )
  const scores = CATEGORIES.map((_, index) => getMedian(index))
  const [lcp, tbt, cls, kB] = [getMedian(4), getMedian(5), getMedian(6), getMedian(7)]
  const targets = {
    scores: scores.every((score, index) => score >= (index ? 100 : 98)),
    LCP: lcp <= 1_500,
    CLS: cls === 0,
    JS: kB <= 130,
  }
  const missed = Object.entries(targets).flatMap(([name, isMet]) => (isMet ? [] : name))
  const summary = `LCP ${lcp.toFixed(0)} ms, TBT ${tbt.toFixed(0)} ms, CLS ${cls.toFixed(3)}, JS ${kB.toFixed(0)} kB`
  return `${scores.join(' ')}, ${summary}  ${missed.length > 0 ? `MISSED (${missed.join(', ')})` : 'met'}`
}

/**
 * Runs Lighthouse's mobile preset on one page of each type. The `PAGES` environment variable filters paths by regular
 * expression.
 */
export async function runLighthouseBenchmark(peerUrl?: string): Promise<void> {
  const [site, port] = [await RunningSite.start(), await findFreePort()]
  const args = [`--remote-debugging-port=${port}`, '--disable-quic', LOCALHOST_ONLY_FLAG]
  const browser = await chromium.launch({ executablePath: findChromium(), args })
  try {
    await prepareSite(site)
    const representativePaths = selectOnePagePerKind(await crawlSite(site.url))
    // Search, tip and filter parameters render the same page, but may be intentionally marked noindex.
    const paths = new Set(representativePaths.map((pagePath) => pagePath.replace(/\?(?!tab=).*|&.*/, '')))
    console.log('  Medians. The scores are performance, accessibility, best practices and SEO.')
    for (const pagePath of [...paths].filter((candidate) => PAGE_FILTER.test(candidate)).sort())
      console.log(`  ${pagePath.slice(0, 42).padEnd(44)}${await describePage(site.url + pagePath, port)}`)
    for (const path of peerUrl ? ['/', getGhostArticlePath(1)] : [])
      console.log(`  ${`The peer's ${path}`.padEnd(44)}${await describePage(peerUrl + path, port)}`)
  } finally {
    await browser.close()
    await site.remove()
  }
}
