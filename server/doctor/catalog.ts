import { existsSync } from 'node:fs'
import { isIPv6 } from 'node:net'
import { join } from 'node:path'
import { CATALOG_FILE } from '#core/catalog/catalog-file'
import { findCorruption } from '#core/catalog/corruption'
import { catalogHealthSchema, type SyncFailureCause } from '#core/catalog/health'
import { SECOND } from '#core/lib/time'
import type { Settings } from '#server/settings'
import type { Finding } from './finding'

const HEALTH_TIMEOUT_MS = 5 * SECOND
const LOOPBACK_BY_WILDCARD: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' }

const CAUSE_DESCRIPTIONS: Record<SyncFailureCause, string> = {
  catalog: 'the catalog cannot be written',
  cms: 'queries to the CMS fail or hang',
  listener: 'the CMS listener is disconnected',
  'empty-dataset': 'the CMS lists no documents',
}

function checkCatalogFile(file: string): Finding {
  const corruption = findCorruption(file)
  if (!corruption) return ['ok', `${file} passes its integrity check.`]
  return [
    'failed',
    `${file} is corrupt (${corruption}). The server rebuilds it when it reads the corrupt page, at its next start, or within an hour.`,
  ]
}

/** Only the running server knows the state of its sync. */
async function checkSync({ HOST, PORT }: Settings): Promise<Finding> {
  const host = LOOPBACK_BY_WILDCARD[HOST] ?? HOST
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${PORT}/healthz`
  let response: Response
  try {
    response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) })
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException }
    return cause?.code === 'ECONNREFUSED'
      ? ['ok', `No server is listening on port ${PORT}. The catalog syncs at the next start.`]
      : ['failed', `GET ${url} failed: ${cause?.message ?? message}`]
  }
  const { data: health } = catalogHealthSchema.safeParse(await response.json().catch(() => undefined))
  if (!health)
    return [
      'warning',
      `${url} returned ${response.status} with no health report. The server may be starting.`,
    ]
  if (health.status === 'ok') return ['ok', 'The server is in sync with the CMS.']
  const state =
    health.status === 'rebuilding'
      ? `The server has been rebuilding the catalog since ${health.since}, and pages return 503.`
      : `The sync has been stuck since ${health.since}: ${CAUSE_DESCRIPTIONS[health.cause]}. Readers may see outdated content.`
  return ['failed', `${state} Look for "catalog sync" in the log.`]
}

export async function* checkCatalog(settings: Settings): AsyncGenerator<Finding> {
  const file = join(settings.DATA_DIR, CATALOG_FILE)
  if (!existsSync(file)) return yield ['ok', 'There is none. The server builds it from the CMS.']
  yield checkCatalogFile(file)
  yield await checkSync(settings)
}
