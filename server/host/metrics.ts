import { Counter, Gauge, Registry } from 'prom-client'
import { summarizeOutbox } from '#core/email/outbox'
import { listSourceStatuses } from '#core/features/sources/status'
import type { RequestMetrics } from '#server/http/request-metrics'
import type { Runtime } from '#server/runtime'

/** Returns this process's metrics. Each gauge reads its value when the registry is scraped. */
export function createMetricsRegistry(
  { db, catalog }: Runtime,
  { cacheHitCounter, requestCounter, eventLoopDelay }: RequestMetrics,
): Registry {
  const registry = new Registry()
  function registerGauge(name: string, help: string, readValue: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: [registry],
      async collect() {
        this.set(await readValue())
      },
    })
  }

  registry.registerMetric(cacheHitCounter)
  registry.registerMetric(requestCounter)
  registerGauge('cybersafe_articles', 'Articles that readers can see.', () =>
    catalog.articles.countSummaries({ now: new Date() }),
  )
  registerGauge(
    'cybersafe_unreadable_documents',
    'Published documents that the site could not read.',
    () => catalog.listProblems().length,
  )
  registerGauge(
    'cybersafe_mail_waiting',
    'Mail in the outbox.',
    async () => (await summarizeOutbox(db)).waiting,
  )
  registerGauge(
    'cybersafe_mail_held',
    'Mail that waits for a person.',
    async () => (await summarizeOutbox(db)).held,
  )
  registerGauge('cybersafe_sources_failing', 'Outside sources whose last fetch failed.', async () => {
    const sources = await listSourceStatuses(db, catalog)
    return sources.filter(({ health }) => health === 'failing').length
  })
  registerGauge(
    'cybersafe_event_loop_delay_p99_seconds',
    'Time between 20 ms ticks, since the last scrape.',
    () => {
      const delaySeconds = eventLoopDelay.percentile(99) / 1e9
      eventLoopDelay.reset()
      return delaySeconds
    },
  )
  registerGauge('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss())
  new Counter({
    name: 'process_cpu_seconds_total',
    help: 'Processor time used.',
    registers: [registry],
    collect() {
      const { user, system } = process.cpuUsage()
      this.reset()
      this.inc((user + system) / 1e6)
    },
  })
  return registry
}
