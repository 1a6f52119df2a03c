import { Command } from 'commander'
import { moveDatabase } from '#server/move-database'
import { readSettings } from '#server/settings'
import { printRows } from './run-command'

export function createMoveDatabaseCommand(): Command {
  return new Command('move-database')
    .description("move a stopped site's data from SQLite to the PostgreSQL of DATABASE_URL")
    .action(async () => {
      const { rowCounts, archivedFile } = await moveDatabase(readSettings())
      printRows(
        Object.entries(rowCounts).flatMap(([table, count]) => (count > 0 ? [[table, String(count)]] : [])),
      )
      console.log('\nMoved. Keep DATABASE_URL set from now on.')
      console.log(`The old file is ${archivedFile}. It holds personal data, so delete it once the site runs.`)
    })
}
