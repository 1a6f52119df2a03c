import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { FakeServer } from '#core/features/feeds/testing/fake-server'
import { buildEpssFile, buildKevEntry, buildKevFile, buildRssFeed } from '#core/features/feeds/testing/feeds'
import { buildDocument } from '../e2e/support/documents'
import { fetchJsonAsEditor, startSiteWithSourceHost } from '../e2e/support/sources'
import {
  computePercentile,
  measureDuration,
  measureRuns,
  measureWithConcurrentReads,
  reportMetric,
} from './measure'

const MEGABYTE = 1_000_000

function buildCveId(index: number): string {
  return `CVE-${2009 + Math.floor(index / 20_000)}-${1_000 + (index % 20_000)}`
}

function buildLargeFeed(bytes: number): string {
  const body = `<![CDATA[${'<p>Attackers &amp; defenders <a href="/x">trade</a> moves.</p>'.repeat(62)}]]>`
  const buildItem = (index: number): Record<string, string> => ({
    title: `Outside story ${index}`,
    link: `/story/${index}`,
    pubDate: new Date(Date.now() - index * 600_000).toUTCString(),
    description: body,
  })
  const count = Math.floor(
    bytes /
      (buildRssFeed([buildItem(1_000), buildItem(1_001)]).length - buildRssFeed([buildItem(1_000)]).length),
  )
  return buildRssFeed(Array.from({ length: count }, (_, index) => buildItem(index)))
}

export async function runThreatsBenchmark(): Promise<void> {
  const fakeServer = await FakeServer.start()
  const site = await startSiteWithSourceHost(fakeServer.host)

  async function fetchSource(
    id: string,
    path: string,
    file: string | Buffer,
    expected: RegExp,
  ): Promise<void> {
    fakeServer.addRoute(path, file)
    const { detail } = await fetchJsonAsEditor<{ detail: string }>(site, `/sources/${id}/fetch`, {
      method: 'POST',
    })
    if (!expected.test(detail)) throw new Error(`${id}: ${detail}`)
  }

  async function measureTask(name: string, task: () => Promise<unknown>): Promise<void> {
    const { durationMs, latenciesMs } = await measureWithConcurrentReads(site, task)
    reportMetric(name, durationMs / 1_000, 's')
    reportMetric('  a reader’s wait meanwhile, 99th percentile', computePercentile(latenciesMs, 99), 'ms')
    reportMetric('  a reader’s wait meanwhile, longest', computePercentile(latenciesMs, 100), 'ms', {
      atMost: 250,
    })
  }

  try {
    const toSourceUrl = (path: string): string => `http://${fakeServer.host}${path}`
    await site.publish(
      buildDocument('threatSource', 'epss', { title: 'EPSS', source: 'epss', url: toSourceUrl('/epss') }),
      buildDocument('threatSource', 'kev', { title: 'KEV', source: 'kev', url: toSourceUrl('/kev') }),
      buildDocument('feedSource', 'large', { title: 'Large', url: toSourceUrl('/feed') }),
    )
    // The initial scheduled fetches find nothing, and must finish before the measured ones start.
    while (JSON.stringify(await fetchJsonAsEditor(site, '/sources')).includes('waiting')) await sleep(50)

    const scores = gzipSync(
      buildEpssFile(
        Array.from(
          { length: 360_000 },
          (_, index) =>
            `${buildCveId(index)},0.${10_000 + (index % 89_999)},0.${10_000 + ((index * 7) % 89_999)}`,
        ),
      ),
    )
    await measureTask('Fetching and storing 360,000 EPSS scores', () =>
      fetchSource('epss', '/epss', scores, /^360000 /),
    )
    const feed = buildLargeFeed(20 * MEGABYTE)
    const itemCount = feed.split('<item>').length - 1
    await measureTask(`Fetching a 20 MB feed of ${itemCount} items, until all are searchable`, async () => {
      await fetchSource('feed:large', '/feed', feed, new RegExp(`^${itemCount} `))
      const countSearchResults = async (): Promise<number> =>
        Number(
          (await site.sendRequest('/api/articles/search/large?limit=1&category=news')).headers.get(
            'x-total-count',
          ),
        )
      while ((await countSearchResults()) < itemCount) await sleep(50)
    })

    const rejectedInputs: [string, string | Buffer, RegExp][] = [
      ['a 100 MB feed', Buffer.alloc(100 * MEGABYTE, ' '), /limit/],
      ['a feed that unzips to 100 MB', gzipSync(Buffer.alloc(100 * MEGABYTE, ' ')), /limit/],
      [
        'XML nested two million deep',
        buildRssFeed([{ raw: '<a>'.repeat(2e6) + '</a>'.repeat(2e6) }]),
        /nested/,
      ],
      ['JSON nested ten million deep', '['.repeat(1e7), /nested/],
    ]
    for (const [name, file, expectedMessage] of rejectedInputs)
      reportMetric(
        `Refusing ${name}`,
        await measureDuration(() => fetchSource('feed:large', '/feed', file, expectedMessage)),
        'ms',
        {
          atMost: 2_000,
        },
      )

    const entries = Array.from({ length: 1_700 }, (_, index) =>
      buildKevEntry(buildCveId(index * 211), {
        dateAdded: new Date(Date.now() - index * 86_400_000).toISOString(),
      }),
    )
    await fetchSource('kev', '/kev', buildKevFile(entries), /^1700 /)
    reportMetric(
      'The dashboard, first view after new data',
      await measureDuration(() => site.fetchText('/threat-intelligence')),
      'ms',
    )
    const pages = {
      dashboard: '/threat-intelligence?page=',
      'live feed': '/live-feed?page=',
      'vulnerability search': '/vulnerabilities?search=',
    }
    for (const [name, path] of Object.entries(pages)) {
      const durationsMs = await measureRuns(60, (run) => site.fetchText(`${path}${run + 2}`))
      reportMetric(`The ${name}, uncached, 95th percentile`, computePercentile(durationsMs, 95), 'ms', {
        atMost: 50,
      })
    }
  } finally {
    fakeServer.close()
    await site.remove()
  }
}
