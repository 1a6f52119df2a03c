import { connectToDatabase, isPostgres, type Database } from '#core/db/database'
import { runMigrations } from '#core/db/migrate'
import { checkPostgres, withMigrationLock } from '#core/db/postgres'
import { MIGRATIONS } from './index'

export async function openDatabase(
  target: string,
  { beforeMigrating }: { beforeMigrating?: (db: Database) => Promise<void> } = {},
): Promise<Database> {
  const db = connectToDatabase(target)
  const applyMigrations = (): Promise<void> => runMigrations(db, MIGRATIONS, beforeMigrating)
  try {
    if (isPostgres(db)) {
      await checkPostgres(db)
      await withMigrationLock(db, applyMigrations)
    } else await applyMigrations()
  } catch (error) {
    await db.destroy()
    throw error
  }
  return db
}
