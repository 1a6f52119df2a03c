import { isAppError } from '#core/lib/errors'
import { readSettings, type Settings } from '#server/settings'
import { checkCatalog } from './catalog'
import { checkCms } from './cms'
import type { Finding } from './finding'
import { checkMail, checkSiteUrl } from './network'
import { checkBackups, checkDatabase, checkDataDirectory } from './storage'

const CHECKS: Record<string, (settings: Settings) => Iterable<Finding> | AsyncIterable<Finding>> = {
  Settings: checkSiteUrl,
  'Data folder': checkDataDirectory,
  Database: checkDatabase,
  CMS: checkCms,
  Catalog: checkCatalog,
  Mail: checkMail,
  Backups: checkBackups,
}

/** Checks all of the site's dependencies without modifying them. A failed check does not stop the later ones. */
export async function* runDiagnostics(): AsyncGenerator<[subject: string, ...Finding]> {
  let settings: Settings
  try {
    settings = readSettings()
  } catch (error) {
    if (!isAppError(error)) throw error
    for (const line of error.message.split('\n')) yield ['Settings', 'failed', line]
    return
  }
  for (const [subject, check] of Object.entries(CHECKS)) {
    try {
      for await (const finding of check(settings)) yield [subject, ...finding]
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException
      yield [subject, 'failed', message || String(code)]
    }
  }
}
