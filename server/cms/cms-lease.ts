import { setTimeout as sleep } from 'node:timers/promises'
import { ClientError } from '@sanity/client'
import type { Database } from '#core/db/database'
import { Lease } from '#core/db/leases'
import { AppError } from '#core/lib/errors'
import { SECOND } from '#core/lib/time'
import { STARTER_MARKER } from '#core/starter/starter-marker'
import { logError } from '#server/log'
import type { Cms } from './cms'

const LEASE_DURATION_MS = 4 * SECOND
const RENEW_INTERVAL_MS = SECOND

const SETTING_ERRORS_BY_STATUS: Record<number, string> = {
  401: 'SANITY_TOKEN is not valid. The CMS does not know it. Use a token of this project.',
  403: 'SANITY_TOKEN is not valid. Use a token that may read and write the dataset.',
  404: 'The CMS has no such dataset. Check SANITY_PROJECT_ID, SANITY_DATASET and SANITY_API_HOST.',
}

/**
 * Returns an identifier of the CMS that is independent of its URL, or undefined if it is unreachable. A lake is
 * identified by the random revision of its starter marker. Throws if the CMS rejects the settings.
 */
export async function fetchCmsIdentity({ kind, name, client }: Cms): Promise<string | undefined> {
  try {
    const revision = await client
      .withConfig({ maxRetries: 0, timeout: 5 * SECOND })
      .fetch<unknown>('*[_id == $id][0]._rev', { id: STARTER_MARKER._id })
    return kind === 'sanity' ? name : `lake ${String(revision)}`
  } catch (error) {
    const message = error instanceof ClientError && SETTING_ERRORS_BY_STATUS[error.statusCode]
    if (message) throw new AppError(400, 'bad_setting', message)
    return undefined
  }
}

function createCmsMismatchError(): AppError {
  const message =
    'Other nodes on this database use a different CMS. Point SANITY_PROJECT_ID, SANITY_DATASET and SANITY_API_HOST ' +
    'at theirs, or stop them all to change it.'
  return new AppError(409, 'other_cms', message)
}

/** Waits for the lease of recently stopped nodes to expire, which lets a site change its CMS. */
async function waitForLease(lease: Lease): Promise<void> {
  const deadline = performance.now() + LEASE_DURATION_MS + RENEW_INTERVAL_MS
  while (!(await lease.acquire())) {
    if (performance.now() > deadline) throw createCmsMismatchError()
    await sleep(RENEW_INTERVAL_MS / 4)
  }
}

/**
 * Nodes that share a database renew one lease owned by their CMS identity, so a node with a different CMS cannot
 * acquire it. A node that starts while its CMS is unreachable is checked once it is reachable. Returns a function that
 * stops renewing.
 */
export async function holdCmsLease(
  db: Database,
  cms: Cms,
  initialIdentity?: string,
): Promise<() => Promise<void>> {
  const createLease = (owner?: string): Lease | undefined =>
    owner ? new Lease(db, { name: 'cms', owner, durationMs: LEASE_DURATION_MS }) : undefined
  let lease = createLease(initialIdentity)
  if (lease) await waitForLease(lease)
  async function renewLease(): Promise<void> {
    lease ??= createLease(await fetchCmsIdentity(cms))
    if (lease && !(await lease.acquire())) throw createCmsMismatchError()
  }

  const abortController = new AbortController()
  const renewalLoop = (async () => {
    let isFailing = false
    while (await sleep(RENEW_INTERVAL_MS, true, { signal: abortController.signal }).catch(() => false)) {
      isFailing = await renewLease().then(
        () => false,
        (error: unknown) => {
          if (!isFailing) logError('checking the CMS', error)
          return true
        },
      )
    }
  })()
  return () => {
    abortController.abort()
    return renewalLoop
  }
}
