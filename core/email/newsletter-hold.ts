import type { Database } from '#core/db/database'
import { getSiteState, setSiteState } from '#core/db/site-state'
import { AppError } from '#core/lib/errors'

/** Blocks newsletters, because unsubscribes and erasures after `backupCreatedAt` are unknown. */
export async function holdNewsletters(db: Database, backupCreatedAt: string): Promise<void> {
  // A backup taken during a hold lacks everything since the earlier date.
  if (!(await getNewsletterHold(db))) await setSiteState(db, 'newsletterHold', backupCreatedAt)
}

/** Returns the date of the restored subscriber list, or undefined if newsletters are not held. */
export function getNewsletterHold(db: Database): Promise<string | undefined> {
  return getSiteState(db, 'newsletterHold')
}

export async function confirmSubscriberList(db: Database): Promise<void> {
  await db.deleteFrom('siteState').where('name', '=', 'newsletterHold').execute()
}

export async function requireConfirmedList(db: Database): Promise<void> {
  if (!(await getNewsletterHold(db))) return
  throw new AppError(
    409,
    'list_unconfirmed',
    'The subscriber list came from a backup, and may include people who have left since. An admin must confirm it on the Start page first.',
  )
}
