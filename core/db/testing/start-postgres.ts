import type { TestProject } from 'vitest/node'
import { openDatabase } from '#core/migrations/open-database'
import { createTestDatabase, PostgresServer } from './postgres-server'

declare module 'vitest' {
  interface ProvidedContext {
    postgres: { url: string; migrated: string }
  }
}

/** Vitest's global set-up for the tests that run on PostgreSQL. */
export default async function startPostgres(project: TestProject): Promise<() => Promise<void>> {
  const server = await PostgresServer.start()
  const templateUrl = await createTestDatabase(server.url)
  await (await openDatabase(templateUrl)).destroy()
  project.provide('postgres', { url: server.url, migrated: new URL(templateUrl).pathname.slice(1) })
  return () => server.remove()
}
