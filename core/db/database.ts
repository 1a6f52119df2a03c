import { PostgresAdapter, type Kysely } from 'kysely'
import { connectToPostgres } from './postgres'
import { isPostgresUrl } from './postgres-url'
import { connectToSqlite } from './sqlite'
import type { Tables } from './tables'

/** A connection or a transaction. Queries use only SQL that both SQLite and PostgreSQL support. */
export type Database = Kysely<Tables>

export function isPostgres(db: Database): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter
}

/** Opens `target`, an SQLite path or a postgres:// URL, without migrating it. */
export function connectToDatabase(target: string): Database {
  return isPostgresUrl(target) ? connectToPostgres(target) : connectToSqlite(target)
}
