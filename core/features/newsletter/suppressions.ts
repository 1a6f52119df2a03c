import type { SelectQueryBuilder } from 'kysely'
import * as z from 'zod'
import type { Database } from '#core/db/database'
import type { Tables } from '#core/db/tables'
import { iterateBatches } from '#core/lib/batches'
import { emailAddressSchema } from '#core/lib/email-address'
import { AppError } from '#core/lib/errors'
import { countSubscribers } from './subscribers'
import { WRITE_BATCH_SIZE } from './tables'

/** Without `subscribedAt`, an address was suppressed before its owner confirmed, or was imported as bounced. */
function selectRestorableSubscribers(db: Database): SelectQueryBuilder<Tables, 'subscribers', object> {
  return db.selectFrom('subscribers').where('status', '=', 'suppressed').where('subscribedAt', 'is not', null)
}

export interface SuppressionDay {
  /** A UTC date, such as 2027-03-01. */
  day: string
  count: number
}

/** Counts restorable addresses by the day of their suppression, latest first. */
export async function listSuppressionDays(db: Database): Promise<SuppressionDay[]> {
  const rows = await selectRestorableSubscribers(db)
    .select(({ fn, lit }) => [
      fn<string>('substr', ['leftAt', lit(1), lit(10)]).as('day'),
      fn.countAll<number>().as('count'),
    ])
    .groupBy('day')
    .orderBy('day', 'desc')
    .execute()
  return rows.map(({ day, count }) => ({ day, count: Number(count) }))
}

const MIN_MASS_SUPPRESSION_COUNT = 5

/** Returns the latest day that suppressed at least a quarter as many addresses as are subscribed now. */
export async function findMassSuppression(db: Database): Promise<SuppressionDay | undefined> {
  const days = (await listSuppressionDays(db)).filter(({ count }) => count >= MIN_MASS_SUPPRESSION_COUNT)
  if (days.length === 0) return undefined
  const { subscribed } = await countSubscribers(db)
  return days.find(({ count }) => count >= subscribed / 4)
}

export const restoreRequestSchema = z
  .object({
    email: emailAddressSchema.optional(),
    day: z.iso.date('Use a date such as 2027-03-01.').optional(),
  })
  .refine(({ email, day }) => Boolean(email) !== Boolean(day), 'Give either email or day.')

/** Resubscribes one suppressed `email`, or all that were suppressed on `day`. Returns how many. */
export async function restoreSuppressedSubscribers(
  db: Database,
  { email, day }: z.output<typeof restoreRequestSchema>,
): Promise<number> {
  const restorableQuery = selectRestorableSubscribers(db).select('email')
  const rows = await (
    email ? restorableQuery.where('email', '=', email) : restorableQuery.where('leftAt', 'like', `${day}%`)
  ).execute()
  if (email && rows.length === 0)
    throw new AppError(
      409,
      'not_restorable',
      `${email} is not a former subscriber marked as undeliverable. Only they can sign up.`,
    )
  let restoredCount = 0
  for await (const emails of iterateBatches(
    rows.map((row) => row.email),
    WRITE_BATCH_SIZE,
  )) {
    const { numUpdatedRows } = await db
      .updateTable('subscribers')
      .set({ status: 'subscribed', leftAt: null })
      .where('email', 'in', emails)
      // Checked again, in case someone unsubscribed meanwhile.
      .where('status', '=', 'suppressed')
      .executeTakeFirstOrThrow()
    restoredCount += Number(numUpdatedRows)
  }
  return restoredCount
}
