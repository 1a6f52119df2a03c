import { realpathSync } from 'node:fs'
import { open } from 'node:fs/promises'
import Sqlite from 'better-sqlite3'
import {
  CompiledQuery,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type TransactionSettings,
} from 'kysely'

class DurableDriver extends SqliteDriver {
  private readonly selectChangeCount: Sqlite.Statement<[], number>
  private readonly walFile: string | undefined
  private syncedChangeCount = 0

  constructor(database: Sqlite.Database) {
    super({ database })
    this.selectChangeCount = database.prepare<[], number>('SELECT total_changes()').pluck()
    this.walFile = database.memory ? undefined : `${realpathSync(database.name)}-wal`
  }

  /** A transaction that has read cannot wait for another process's write lock, so it acquires the lock at the start. */
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const beginSql = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'
    await connection.executeQuery(CompiledQuery.raw(beginSql))
  }

  /** Kysely resolves the query, and starts the next one, only after this. */
  override async releaseConnection(): Promise<void> {
    await this.syncWal().finally(() => super.releaseConnection())
  }

  /** A response implies that the write is durable. `synchronous = FULL` would block the main thread for that. */
  private async syncWal(): Promise<void> {
    const changeCount = this.selectChangeCount.get() ?? 0
    if (changeCount === this.syncedChangeCount || !this.walFile) return
    // SQLite holds no lock on the WAL file, so closing a separate descriptor releases none.
    const walHandle = await open(this.walFile, 'r+')
    await walHandle.datasync().finally(() => walHandle.close())
    this.syncedChangeCount = changeCount
  }
}

export function connectToSqlite<Tables>(file: string): Kysely<Tables> {
  const database = new Sqlite(file)
  database.pragma('journal_mode = WAL')
  database.pragma('synchronous = NORMAL')
  // Deleted rows hold personal data.
  database.pragma('secure_delete = ON')
  const dialect = new SqliteDialect({ database })
  dialect.createDriver = () => new DurableDriver(database)
  return new Kysely<Tables>({ dialect })
}
