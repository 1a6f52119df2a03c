import {
  CompiledQuery,
  DataTypeNode,
  HandleEmptyInListsPlugin,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  PostgresQueryCompiler,
  RawNode,
  replaceWithNoncontingentExpression,
  sql,
  type ColumnDefinitionNode,
  type ReferencesNode,
  type TransactionSettings,
} from 'kysely'
import type { Pool } from 'pg'
import { AppError } from '#core/lib/errors'
import { MINUTE, SECOND } from '#core/lib/time'

const MAX_CONNECTION_COUNT = 10
/** Keys of advisory locks. The first number spells "CySa". */
const WRITE_LOCK_KEY = '1132024673, 1'
const MIGRATION_LOCK_KEY = '1132024673, 2'

/** Matches SQLite's types: text that sorts by bytes regardless of the server's locale, and 64-bit numbers. */
const COLUMN_TYPES: Record<string, string> = {
  text: 'text collate "C"',
  integer: 'bigint',
  real: 'double precision',
  blob: 'bytea',
}

class SqliteCompatibleCompiler extends PostgresQueryCompiler {
  protected override visitColumnDefinition(node: ColumnDefinitionNode): void {
    const type = DataTypeNode.is(node.dataType) && COLUMN_TYPES[node.dataType.dataType]
    super.visitColumnDefinition(type ? { ...node, dataType: RawNode.createWithSql(type) } : node)
  }

  /** Makes foreign keys deferrable, so that tables can be copied in any order. */
  protected override visitReferences(node: ReferencesNode): void {
    super.visitReferences(node)
    this.append(' deferrable')
  }

  /** PostgreSQL's text cannot hold a NUL, and one in a search or a feed must not fail the whole statement. */
  protected override addParameter(value: unknown): void {
    super.addParameter(typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value)
  }
}

type Connection = Parameters<PostgresDriver['rollbackTransaction']>[0]

class SerializingDriver extends PostgresDriver {
  /**
   * An advisory lock serializes transactions, as in SQLite, so a read followed by a write is safe across nodes and
   * cannot deadlock. An unresponsive node loses the lock after a timeout. Read-only transactions take no lock.
   */
  override async beginTransaction(connection: Connection, settings: TransactionSettings): Promise<void> {
    await super.beginTransaction(connection, settings)
    if (settings.accessMode === 'read only') return
    const lockSql = `select set_config('idle_in_transaction_session_timeout', '30s', true), pg_advisory_xact_lock(${WRITE_LOCK_KEY})`
    await connection.executeQuery(CompiledQuery.raw(lockSql)).catch(async (error: unknown) => {
      await this.rollbackTransaction(connection)
      throw error
    })
  }
}

async function openPool(url: string): Promise<Pool> {
  const { default: pg } = await import('pg')
  const types = new pg.TypeOverrides()
  types.setTypeParser(pg.types.builtins.INT8, Number)
  types.setTypeParser(pg.types.builtins.NUMERIC, Number)
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'cybersafe',
    max: MAX_CONNECTION_COUNT,
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: MINUTE,
    types,
  })
  // A lost connection fails its own queries and is replaced. An unhandled `error` event would crash the process.
  const ignoreError = (): void => {}
  return pool.on('error', ignoreError).on('connect', (client) => client.on('error', ignoreError))
}

/** Returns a PostgreSQL database with SQLite-compatible behaviour. It connects on first use. */
export function connectToPostgres<Tables>(url: string): Kysely<Tables> {
  const config = { pool: () => openPool(url) }
  const dialect = new PostgresDialect(config)
  dialect.createDriver = () => new SerializingDriver(config)
  dialect.createQueryCompiler = () => new SqliteCompatibleCompiler()
  const emptyListsPlugin = new HandleEmptyInListsPlugin({ strategy: replaceWithNoncontingentExpression })
  return new Kysely<Tables>({ dialect, plugins: [emptyListsPlugin] })
}

/** Throws if the server is unusable. The message names the cause, and never the password. */
export async function checkPostgres<Tables>(db: Kysely<Tables>): Promise<void> {
  function throwUnusableError(reason: string): never {
    throw new AppError(503, 'no_database', `The database of DATABASE_URL cannot be used: ${reason}.`)
  }
  const { rows } = await sql<{ encoding: string; writable: boolean | null }>`
    select current_setting('server_encoding') as encoding, has_schema_privilege(current_schema(), 'create') as writable`
    .execute(db)
    .catch((error: NodeJS.ErrnoException) => throwUnusableError(error.message || String(error.code)))
  if (rows[0]?.encoding !== 'UTF8') throwUnusableError("it is not in UTF-8. Create it with ENCODING 'UTF8'")
  if (!rows[0].writable) throwUnusableError('this user may not create tables. Make the user its owner')
}

/** Runs `operation` under an advisory lock, so that nodes that start concurrently migrate one at a time. */
export function withMigrationLock<Tables>(db: Kysely<Tables>, operation: () => Promise<void>): Promise<void> {
  return db.connection().execute(async (connection) => {
    await sql.raw(`select pg_advisory_lock(${MIGRATION_LOCK_KEY})`).execute(connection)
    await operation().finally(() =>
      sql.raw(`select pg_advisory_unlock(${MIGRATION_LOCK_KEY})`).execute(connection),
    )
  })
}
