import type Sqlite from 'better-sqlite3'
import { AppError } from '#core/lib/errors'
import { isCorruptionError, parseStoredJson } from './corruption'

export interface Statement<Row> {
  pluck(): Statement<Row>
  raw(): Statement<Row>
  get(...parameters: unknown[]): Row | undefined
  all(...parameters: unknown[]): Row[]
  iterate(...parameters: unknown[]): Iterable<Row>
  run(...parameters: unknown[]): Sqlite.RunResult
}

export type StatementPreparer = <Row = unknown>(sql: string) => Statement<Row>

/** A connection to the catalog file that reports corruption, and can be replaced while others hold its methods. */
export class CatalogConnection {
  /** Called before the error is rethrown to the caller. */
  onCorruption: (error: Error) => void = () => {}
  private readonly statements = new Map<string, Statement<unknown>>()

  constructor(private sqlite: Sqlite.Database) {}

  /** Throws a 503 while the connection is closed. */
  assertOpen(): void {
    if (!this.sqlite.open)
      throw new AppError(
        503,
        'catalog_unavailable',
        'The site is reloading its content. Try again in a moment.',
      )
  }

  /** Caches prepared statements by `sql`, so that queries can be written at their call sites. */
  readonly prepare: StatementPreparer = <Row>(sql: string) => {
    if (!this.statements.has(sql))
      this.statements.set(sql, this.wrapStatement(this.execute((sqlite) => sqlite.prepare(sql))))
    return this.statements.get(sql) as Statement<Row>
  }

  readonly parseJson = <Value>(json: string): Value => this.execute(() => parseStoredJson<Value>(json))

  execute<Result>(operation: (sqlite: Sqlite.Database) => Result): Result {
    this.assertOpen()
    try {
      return operation(this.sqlite)
    } catch (error) {
      return this.rethrowError(error)
    }
  }

  close(): void {
    this.statements.clear()
    this.sqlite.close()
  }

  reopen(sqlite: Sqlite.Database): void {
    this.close()
    this.sqlite = sqlite
  }

  private *iterateRows(statement: Sqlite.Statement, parameters: unknown[]): Generator<unknown> {
    try {
      yield* statement.iterate(...parameters)
    } catch (error) {
      this.rethrowError(error)
    }
  }

  private rethrowError(error: unknown): never {
    if (isCorruptionError(error)) this.onCorruption(error)
    throw error
  }

  private wrapStatement(statement: Sqlite.Statement): Statement<unknown> {
    const wrapper: Statement<unknown> = {
      pluck() {
        statement.pluck()
        return wrapper
      },
      raw() {
        statement.raw()
        return wrapper
      },
      get: (...parameters) => this.execute(() => statement.get(...parameters)),
      all: (...parameters) => this.execute(() => statement.all(...parameters)),
      iterate: (...parameters) => this.iterateRows(statement, parameters),
      run: (...parameters) => this.execute(() => statement.run(...parameters)),
    }
    return wrapper
  }
}
