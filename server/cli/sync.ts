import { Command } from 'commander'
import { withDatabase } from './run-command'

export function createSyncCommand(): Command {
  return new Command('sync').description('fetch the outside sources and feeds now').action(() =>
    // Imported lazily, so that the other commands start quickly.
    withDatabase(async (db, settings) => (await import('./sync-sources')).syncSources(db, settings)),
  )
}
