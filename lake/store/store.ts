import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { LRUCache } from 'lru-cache'

export const DATABASE_FILE = 'lake.sqlite'
const LOCK_TIMEOUT_MS = 10_000

export type SqlValue = string | number | Buffer | null

export interface StoreLocation {
  directory: string
  publicUrl: string
}

/** One thread's connection to the database. */
export class Store {
  readonly database: Database.Database
  private readonly statements = new LRUCache<string, Database.Statement<SqlValue[]>>({ max: 200 })

  constructor(readonly location: StoreLocation) {
    const file = join(location.directory, DATABASE_FILE)
    mkdirSync(location.directory, { recursive: true, mode: 0o700 })
    // Never reopen the file directly: closing any descriptor releases all of the process's POSIX locks on it.
    if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600))
    this.database = new Database(file, { timeout: LOCK_TIMEOUT_MS })
    this.enableWriteAheadLog()
    this.executeScript(`
      PRAGMA synchronous = FULL;
      PRAGMA cache_size = -2000;
      PRAGMA journal_size_limit = 67108864`)
  }

  getRow<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.prepareStatement(sql)
      .pluck(false)
      .get(...values) as Row | undefined
  }

  listRows<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.prepareStatement(sql)
      .pluck(false)
      .all(...values) as Row[]
  }

  getValue<Value>(sql: string, ...values: SqlValue[]): Value | undefined {
    return this.prepareStatement(sql)
      .pluck()
      .get(...values) as Value | undefined
  }

  listValues<Value>(sql: string, ...values: SqlValue[]): Value[] {
    return this.prepareStatement(sql)
      .pluck()
      .all(...values) as Value[]
  }

  /** Returns the row id of the last insert. */
  run(sql: string, ...values: SqlValue[]): number {
    return Number(this.prepareStatement(sql).run(...values).lastInsertRowid)
  }

  executeScript(statements: string): void {
    this.database.exec(statements)
  }

  /** Runs `callback` in a read transaction, so that it sees one consistent snapshot. */
  read<Result>(callback: () => Result): Result {
    return this.runTransaction('BEGIN', 'ROLLBACK', callback)
  }

  /** Commits durably before returning. Rolls back if `callback` throws or `dryRun` is set. */
  write<Result>(callback: () => Result, dryRun = false): Result {
    return this.runTransaction('BEGIN IMMEDIATE', dryRun ? 'ROLLBACK' : 'COMMIT', callback)
  }

  close(): void {
    this.database.close()
  }

  private runTransaction<Result>(begin: string, end: string, callback: () => Result): Result {
    this.run(begin)
    try {
      const result = callback()
      this.run(end)
      return result
    } finally {
      if (this.database.inTransaction) this.run('ROLLBACK')
    }
  }

  private prepareStatement(sql: string): Database.Statement<SqlValue[]> {
    let statement = this.statements.get(sql)
    if (!statement) this.statements.set(sql, (statement = this.database.prepare<SqlValue[]>(sql)))
    return statement
  }

  /** SQLite's busy timeout does not apply to this lock, which two processes contend for when both create the file. */
  private enableWriteAheadLog(deadline = Date.now() + LOCK_TIMEOUT_MS): void {
    try {
      this.database.pragma('journal_mode = WAL')
    } catch (error) {
      const isBusy = error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY')
      if (!isBusy || Date.now() > deadline) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)
      this.enableWriteAheadLog(deadline)
    }
  }
}
