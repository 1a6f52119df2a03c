import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import pg from 'pg'
import { findFreePort } from '#core/testing/free-port'
import { findPostgres } from '../../../scripts/postgres.js'

/** PostgreSQL will not run as root. */
function getUnprivilegedUser(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {}
  const readId = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']))
  return { uid: readId('-u'), gid: readId('-g') }
}

export async function runSql(url: string, statement: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url).on('error', () => {})
  await client.connect()
  return (await client.query(statement).finally(() => client.end())).rows
}

/** A PostgreSQL server for tests, on loopback, in a temporary directory that `remove` deletes. */
export class PostgresServer {
  readonly url: string
  private readonly directory = mkdtempSync(join(tmpdir(), 'cybersafe-postgres-'))
  private readonly user = getUnprivilegedUser()
  private readonly password = randomUUID()
  private server: ChildProcess | undefined

  private constructor(private readonly port: number) {
    this.url = `postgres://cybersafe:${this.password}@127.0.0.1:${port}/postgres`
  }

  static async start(): Promise<PostgresServer> {
    const postgres = new PostgresServer(await findFreePort())
    await postgres.createCluster()
    await postgres.start()
    return postgres
  }

  private getExecutablePath(name: string): string {
    const directory = findPostgres()
    if (!directory) throw new Error('PostgreSQL is not installed. Run: node scripts/postgres.js')
    return join(directory, name)
  }

  private async createCluster(): Promise<void> {
    const { directory, user } = this
    writeFileSync(join(directory, 'password'), this.password, { mode: 0o644 })
    if (user.uid) chownSync(directory, user.uid, user.gid ?? 0)
    // A locale that sorts unlike SQLite, as most real servers do.
    const localeFlags = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en-US']
    const authFlags = ['--username=cybersafe', '--auth=password', '--pwfile=password']
    const runInitdb = (flags: string[]): Promise<unknown> =>
      promisify(execFile)(this.getExecutablePath('initdb'), ['--no-sync', ...authFlags, ...flags, 'data'], {
        cwd: directory,
        ...user,
      })
    // Before version 15, or without ICU, only the C locale is available.
    await runInitdb(localeFlags).catch(() => runInitdb(localeFlags.slice(0, 2)))
  }

  async start(): Promise<void> {
    const settings = [
      `port=${this.port}`,
      'listen_addresses=127.0.0.1',
      'unix_socket_directories=',
      'fsync=off',
      'max_connections=300',
    ]
    const flags = ['-D', 'data', ...settings.flatMap((setting) => ['-c', setting])]
    const server = (this.server = spawn(this.getExecutablePath('postgres'), flags, {
      cwd: this.directory,
      ...this.user,
    }))
    let log = ''
    server.stderr.on('data', (chunk) => (log += chunk))
    while (!(await runSql(this.url, 'select 1').catch(() => undefined))) {
      if (server.exitCode !== null) throw new Error(`PostgreSQL did not start:\n${log}`)
      await sleep(20)
    }
  }

  /** Stops the server immediately, as a crash would. `start` restarts it. */
  async stop(): Promise<void> {
    if (this.server?.kill('SIGQUIT')) await once(this.server, 'exit')
  }

  async remove(): Promise<void> {
    await this.stop()
    rmSync(this.directory, { recursive: true, force: true })
  }
}

/** Creates an empty database on the server at `url`, and returns its URL. */
export async function createTestDatabase(url: string, options = ''): Promise<string> {
  const name = `test_${randomUUID().replaceAll('-', '')}`
  await runSql(url, `create database ${name} ${options}`)
  return url.replace(/\w+$/, name)
}
