import { getIsoTimeAfter } from '#core/lib/time'
import { setNotNull, setPrimaryKey } from './columns'
import type { Database } from './database'
import type { Migration } from './migrate'

declare module './tables' {
  interface Tables {
    leases: { name: string; holder: string; until: string }
  }
}

export const createLeaseTables: Migration = (db) =>
  db.schema
    .createTable('leases')
    .addColumn('name', 'text', setPrimaryKey)
    .addColumn('holder', 'text', setNotNull)
    .addColumn('until', 'text', setNotNull)
    .execute()

export interface LeaseOptions {
  name: string
  owner: string
  durationMs: number
}

/**
 * A lease expires at its stored time, or once that time has stayed the same for `durationMs` on this process's
 * monotonic clock. The second rule frees a lease that a dead process wrote while the wall clock was ahead.
 */
export class Lease {
  private observed: { until: string; sinceMs: number } | undefined

  constructor(
    private readonly db: Database,
    private readonly options: LeaseOptions,
  ) {}

  /** Acquires or renews the lease. Returns false if another owner holds it. */
  async acquire(): Promise<boolean> {
    const { name, owner, durationMs } = this.options
    const now = new Date()
    const row = { holder: owner, until: getIsoTimeAfter(durationMs, now) }
    const { observed } = this
    const staleUntil = observed && performance.now() - observed.sinceMs >= durationMs ? observed.until : ''
    const acquired = await this.db
      .insertInto('leases')
      .values({ name, ...row })
      .onConflict((conflict) =>
        conflict
          .column('name')
          .doUpdateSet(row)
          .where((sql) =>
            sql('leases.holder', '=', owner)
              .or('leases.until', '<=', now.toISOString())
              .or('leases.until', '=', staleUntil),
          ),
      )
      .returning('name')
      .executeTakeFirst()
    if (!acquired) await this.observeExpiry()
    return Boolean(acquired)
  }

  async release(): Promise<void> {
    const { name, owner } = this.options
    await this.db.deleteFrom('leases').where('name', '=', name).where('holder', '=', owner).execute()
  }

  private async observeExpiry(): Promise<void> {
    const query = this.db.selectFrom('leases').select('until').where('name', '=', this.options.name)
    const row = await query.executeTakeFirst()
    if (row && row.until !== this.observed?.until) this.observed = { ...row, sinceMs: performance.now() }
  }
}
