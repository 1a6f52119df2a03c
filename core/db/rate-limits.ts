import { computeSha256 } from '#core/lib/secrets'
import { getIsoTimeAfter } from '#core/lib/time'
import { setNotNull, setPrimaryKey } from './columns'
import type { Database } from './database'
import type { Migration } from './migrate'

declare module './tables' {
  interface Tables {
    rateLimits: { key: string; count: number; resetsAt: string }
  }
}

export const createRateLimitTables: Migration = (db) =>
  db.schema
    .createTable('rateLimits')
    .addColumn('key', 'text', setPrimaryKey)
    .addColumn('count', 'integer', setNotNull)
    .addColumn('resetsAt', 'text', setNotNull)
    .execute()

export interface RateLimit {
  /** The action and its subject, such as `sign-in 192.0.2.1`. Only its hash is stored. */
  key: string
  maxCount: number
  windowMs: number
}

/** Counts one use atomically, so that concurrent requests cannot exceed `maxCount`. Returns true if it is allowed. */
export async function consumeRateLimit(
  db: Database,
  { key, maxCount, windowMs }: RateLimit,
  now: Date = new Date(),
): Promise<boolean> {
  const resetsAt = getIsoTimeAfter(windowMs, now)
  const { count } = await db
    .insertInto('rateLimits')
    .values({ key: computeSha256(key), count: 1, resetsAt })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((sql) => {
        const whenExpired = sql.case().when('rateLimits.resetsAt', '<=', now.toISOString())
        return {
          count: whenExpired
            .then(1)
            .else(sql('rateLimits.count', '+', 1))
            .end(),
          // A window that began while the clock was ahead is clamped to `windowMs`.
          resetsAt: whenExpired
            .then(resetsAt)
            .when('rateLimits.resetsAt', '>', resetsAt)
            .then(resetsAt)
            .else(sql.ref('rateLimits.resetsAt'))
            .end(),
        }
      }),
    )
    .returning('count')
    .executeTakeFirstOrThrow()
  return count <= maxCount
}

/** Consumes each of `limits` in order. Returns false at the first that is exhausted. */
export async function consumeRateLimits(db: Database, limits: RateLimit[], now?: Date): Promise<boolean> {
  for (const limit of limits) if (!(await consumeRateLimit(db, limit, now))) return false
  return true
}

/** Returns the earliest time, from `now` on, at which each of `limits` allows one more use. */
export async function getNextAllowedTime(db: Database, limits: RateLimit[], now: Date): Promise<Date> {
  let allowedAt = now.getTime()
  for (const { key, maxCount, windowMs } of limits) {
    const exhausted = await db
      .selectFrom('rateLimits')
      .select('resetsAt')
      .where('key', '=', computeSha256(key))
      .where('count', '>=', maxCount)
      .executeTakeFirst()
    if (exhausted)
      allowedAt = Math.max(allowedAt, Math.min(Date.parse(exhausted.resetsAt), now.getTime() + windowMs))
  }
  return new Date(allowedAt)
}

export async function refundRateLimits(db: Database, limits: RateLimit[]): Promise<void> {
  const keys = limits.map(({ key }) => computeSha256(key))
  await db
    .updateTable('rateLimits')
    .set((sql) => ({ count: sql('count', '-', 1) }))
    .where('key', 'in', keys)
    .execute()
}

export async function purgeRateLimits(db: Database): Promise<void> {
  await db.deleteFrom('rateLimits').where('resetsAt', '<', new Date().toISOString()).execute()
}
