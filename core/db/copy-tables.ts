import { sql, type Kysely } from 'kysely'
import { isPostgres, type Database } from './database'

type Row = Record<string, unknown>

/** Few enough for the widest table to stay within either database's limit on parameters. */
const COPY_BATCH_ROW_COUNT = 200

function toUntypedDatabase(db: Database): Kysely<Record<string, Row>> {
  return db as unknown as Kysely<Record<string, Row>>
}

/** `migrations` describes its own database, and generated keys must not be in backups. */
const UNCOPIED_TABLES = ['migrations', 'generatedKeys']

/** Returns the names of all tables except UNCOPIED_TABLES. */
export async function listTableNames(db: Database): Promise<string[]> {
  const query = isPostgres(db)
    ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`
    : sql<{ name: string }>`select name from sqlite_master where type = 'table' and name not like 'sqlite%'`
  const { rows } = await query.execute(db)
  return rows.flatMap(({ name }) => (UNCOPIED_TABLES.includes(name) ? [] : name)).sort()
}

export async function hasRows(db: Database, table: string): Promise<boolean> {
  return Boolean(await toUntypedDatabase(db).selectFrom(table).selectAll().limit(1).executeTakeFirst())
}

async function* iteratePostgresBatches(snapshot: Database, table: string): AsyncGenerator<Row[]> {
  await sql`declare copying no scroll cursor for select * from ${sql.table(table)}`.execute(snapshot)
  const fetchQuery = sql<Row>`fetch ${sql.lit(COPY_BATCH_ROW_COUNT)} from copying`
  for (let rows; (rows = (await fetchQuery.execute(snapshot)).rows).length > 0;) yield rows
  await sql`close copying`.execute(snapshot)
}

async function* iterateSqliteBatches(snapshot: Database, table: string): AsyncGenerator<Row[]> {
  const rows: Row[] = []
  for await (const row of toUntypedDatabase(snapshot).selectFrom(table).selectAll().stream()) {
    if (rows.push(row) === COPY_BATCH_ROW_COUNT) yield rows.splice(0)
  }
  if (rows.length > 0) yield rows
}

async function copyTable(snapshot: Database, writer: Database, table: string): Promise<number> {
  let count = 0
  for await (const rows of (isPostgres(snapshot) ? iteratePostgresBatches : iterateSqliteBatches)(
    snapshot,
    table,
  )) {
    await toUntypedDatabase(writer).insertInto(table).values(rows).execute()
    count += rows.length
  }
  return count
}

/**
 * Atomically replaces the rows of each table of `targetDb` with a snapshot of `sourceDb`. Both must have the same
 * migrations. Returns the row count by table.
 */
export function copyTables(sourceDb: Database, targetDb: Database): Promise<Record<string, number>> {
  const readTransaction = sourceDb
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
  return readTransaction.execute((snapshot) =>
    targetDb.transaction().execute(async (writer) => {
      await sql
        .raw(isPostgres(targetDb) ? 'set constraints all deferred' : 'pragma defer_foreign_keys = on')
        .execute(writer)
      const tables = await listTableNames(snapshot)
      for (const table of tables) await toUntypedDatabase(writer).deleteFrom(table).execute()
      const counts: Record<string, number> = {}
      for (const table of tables) counts[table] = await copyTable(snapshot, writer, table)
      return counts
    }),
  )
}
