import { createHmac, timingSafeEqual } from 'node:crypto'
import type { Database } from '#core/db/database'
import { getSiteState } from '#core/db/site-state'
import { computeSha256, generateSecret } from '#core/lib/secrets'
import { withAccessParameter, type AssetHost } from './assets'

const SIGNATURE_PARAMETER = 'signature'
const KEY_NAME = 'assetSigningKey'

function computeSignature(key: string, assetId: string, rect = ''): string {
  return createHmac('sha256', key).update(`${assetId} ${rect}`).digest('hex').slice(0, 32)
}

/** Returns a host with signed URLs. They need no session, but are valid only for the `rect` that was signed. */
export async function createSigningHost(db: Database, host: AssetHost): Promise<AssetHost> {
  const { value: key } = await db
    .insertInto('siteState')
    .values({ name: KEY_NAME, value: generateSecret() })
    // A no-op update, so that an existing key is returned.
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: KEY_NAME }))
    .returning('value')
    .executeTakeFirstOrThrow()
  return withAccessParameter(host, SIGNATURE_PARAMETER, (assetId, rect) =>
    computeSignature(key, assetId, rect),
  )
}

export async function hasValidSignature(
  db: Database,
  assetId: string,
  search: Record<string, string>,
): Promise<boolean> {
  const signature = search[SIGNATURE_PARAMETER]
  const key = signature && (await getSiteState(db, KEY_NAME))
  if (!key) return false
  const expected = computeSignature(key, assetId, search.rect)
  return timingSafeEqual(Buffer.from(computeSha256(signature)), Buffer.from(computeSha256(expected)))
}
