import type { Database } from '#core/db/database'
import type { DeliveryContext } from './delivery'
import type { RelayStatus } from './tables'

export async function getRelayStatus(
  db: Database,
  { route, stream }: Pick<DeliveryContext, 'route' | 'stream'>,
): Promise<RelayStatus> {
  // The relay that carries bulk mail has the route's name, with or without BULK_SMTP_URL.
  const name = stream === 'transactional' ? stream : route
  const stored = await db.selectFrom('mailRelays').selectAll().where('name', '=', name).executeTakeFirst()
  return stored ?? { name, acceptedAt: null, pauseReason: null }
}

export async function saveRelayStatus(db: Database, status: RelayStatus): Promise<void> {
  await db
    .insertInto('mailRelays')
    .values(status)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(status))
    .execute()
}

/** Returns the relay's last error if an issue that is being sent is paused, and null otherwise. */
export async function getPauseReason(db: Database): Promise<string | null> {
  const paused = await db
    .selectFrom('mailRelays')
    .innerJoin('issues', 'issues.route', 'mailRelays.name')
    .select('pauseReason')
    .where('state', '=', 'sending')
    .where('pauseReason', 'is not', null)
    .executeTakeFirst()
  return paused?.pauseReason ?? null
}
