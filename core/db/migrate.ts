import type { Kysely } from 'kysely'
import { AppError } from '#core/lib/errors'

export type Migration = (db: Pick<Kysely<unknown>, 'schema'>) => Promise<void>

function withMigrationsTable<Tables>(db: Kysely<Tables>): Kysely<{ migrations: { name: string } }> {
  return db as unknown as Kysely<{ migrations: { name: string } }>
}

export async function listAppliedMigrations<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const rows = await withMigrationsTable(db).selectFrom('migrations').select('name').execute()
  return rows.map(({ name }) => name)
}

/** Throws if `appliedNames` contains a migration that this release does not define. */
export function listPendingMigrations(
  appliedNames: string[],
  migrations: Record<string, Migration>,
): [string, Migration][] {
  const unknownName = appliedNames.find((name) => !(name in migrations))
  if (unknownName) {
    const message = `The database was written by a newer release (migration "${unknownName}"). Upgrade CyberSafe to open it.`
    throw new AppError(500, 'newer_data', message)
  }
  return Object.entries(migrations).filter(([name]) => !appliedNames.includes(name))
}

/**
 * Runs the pending migrations in order, in one transaction. Kysely's migrator uses neither a lock nor a transaction on
 * SQLite, so a crash or a second process could leave one partly applied. `beforeMigrating` is not called for a new
 * database.
 */
export async function runMigrations<Tables>(
  database: Kysely<Tables>,
  migrations: Record<string, Migration>,
  beforeMigrating?: (db: Kysely<Tables>) => Promise<void>,
): Promise<void> {
  const db = withMigrationsTable(database)
  await db.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .execute()

  const appliedNames = await listAppliedMigrations(db)
  const pendingMigrations = listPendingMigrations(appliedNames, migrations)
  if (pendingMigrations.length === 0) return
  if (appliedNames.length > 0) await beforeMigrating?.(database)

  await db.transaction().execute(async (transaction) => {
    for (const [name, migration] of pendingMigrations) {
      const claimed = await transaction
        .insertInto('migrations')
        .values({ name })
        .onConflict((conflict) => conflict.doNothing())
        .returning('name')
        .executeTakeFirst()
      if (claimed) await migration(transaction)
    }
  })
}
