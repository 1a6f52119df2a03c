import { setTimeout as sleep } from 'node:timers/promises'
import { MailServer } from '../e2e/support/mail-server'
import type { RunningSite } from '../e2e/support/running-site'
import { withArchive } from './archive'
import { createLocalTarget } from './bench-target'
import type { Corpus } from './corpus'
import { buildWordPressExport, generatePosts, writeImportFile } from './imports'
import { runLoadTest } from './load'
import { getServerMemoryMib, reportMetric } from './measure'
import { buildSubscriberCsv, callAudienceApi } from './newsletter'
import { searchAsEditor } from './studio'

const DURATION_SECONDS = 10

/** Two connections, each with 20 ms between requests. One request in four is for an uncached article. */
async function measureReaderLatency(
  site: RunningSite,
  name: string,
  firstArticleIndex: number,
): Promise<void> {
  const { url, paths, getArticlePath } = await createLocalTarget(site)
  const listVisitPaths = (index: number): string[] => [
    paths.home,
    paths.list,
    getArticlePath(0),
    getArticlePath(firstArticleIndex + index),
  ]
  const requestPaths = Array.from({ length: 300 }, (_, index) => listVisitPaths(index)).flat()
  const { p99 } = await runLoadTest(url, requestPaths, {
    seconds: DURATION_SECONDS,
    connections: 2,
    pause: 20,
    encoding: 'br',
  })
  reportMetric(`Readers' 99th percentile, ${name}`, p99, 'ms', { atMost: 50 })
}

/** Adds each background workload on top of the previous ones. */
async function runMixedLoad(site: RunningSite, corpus: Corpus): Promise<void> {
  const file = writeImportFile(site, buildWordPressExport(generatePosts(10_000)))
  await callAudienceApi(site, '/subscribers/import', buildSubscriberCsv())
  const { id } = await callAudienceApi<{ id: string }>(site, '/issues/from-this-week', {})
  await measureReaderLatency(site, 'undisturbed', 0)

  let isStopped = false
  const searchLoop = (async () => {
    for (let run = 0; !isStopped; run += 1) await Promise.all([searchAsEditor(site, corpus, run), sleep(300)])
  })()
  await measureReaderLatency(site, 'while an editor searches', 300)
  await callAudienceApi(site, `/issues/${id}/send`, {})
  await measureReaderLatency(site, 'and a newsletter goes out', 600)
  const importCommand = site.runCommand(['import', file])
  await sleep(5_000)
  await measureReaderLatency(site, 'and an import runs', 900)
  reportMetric('Most memory that the server held', getServerMemoryMib(site, 'peak'), 'MiB')
  isStopped = true
  await Promise.all([searchLoop, importCommand])
}

export async function runMixedLoadBenchmark(): Promise<void> {
  const smtp = await MailServer.start()
  smtp.onMessage = async () => {}
  await withArchive(runMixedLoad, smtp.settings).finally(() => smtp.stop())
}
