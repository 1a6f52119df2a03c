import type { Database } from '#core/db/database'
import { isAppError } from '#core/lib/errors'
import { openSiteDatabase } from '#server/data-directory'
import { readSettings, type Settings } from '#server/settings'

/** Runs `command` and exits. Prints only the message of an AppError, and the stack of any other error. */
export async function runCommand(command: () => Promise<unknown>): Promise<void> {
  // Otherwise a log file on a full disk would crash the process at the next write.
  process.stderr.on('error', () => {})
  try {
    await command()
  } catch (error) {
    console.error(isAppError(error) ? error.message : error)
    process.exitCode = 1
  }
  // Output to a pipe may not have been flushed yet.
  process.stdout.write('', () => process.exit())
}

export async function withDatabase(
  callback: (db: Database, settings: Settings) => Promise<void>,
): Promise<void> {
  const settings = readSettings()
  const db = await openSiteDatabase(settings)
  try {
    await callback(db, settings)
  } finally {
    await db.destroy()
  }
}

export function printRows(rows: string[][]): void {
  for (const row of rows) console.log(row.join('\t'))
}
