import { mkdirSync, readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { AppError } from '#core/lib/errors'
import { openCms } from '#server/cms/index'
import { acquireDataDirectory, openUncheckedDatabase } from '#server/data-directory'
import type { Settings } from '#server/settings'
import { findDataLosses, type DataLoss } from '#server/backup/data-loss'
import { acquireExclusiveLock } from '#server/storage/directory-lock'
import { formatFileTimestamp } from '#server/storage/files'
import { LAKE_DIRECTORY, SITE_DATABASE_FILE } from '#server/storage/layout'
import { REPLACED_DIRECTORY_PREFIX } from '#server/backup/swap'

/** Returns the directory to which the remaining files of the lost stores were moved, if there were any. */
function moveRemainingFiles(dataDirectory: string, losses: DataLoss[]): string | undefined {
  const names = readdirSync(dataDirectory).filter((name) =>
    losses.some(({ store }) =>
      store === 'lake' ? name === LAKE_DIRECTORY : name.startsWith(SITE_DATABASE_FILE),
    ),
  )
  if (names.length === 0) return undefined
  const directory = join(dataDirectory, REPLACED_DIRECTORY_PREFIX + formatFileTimestamp(new Date()))
  mkdirSync(directory)
  for (const name of names) renameSync(join(dataDirectory, name), join(directory, name))
  return directory
}

/** Replaces each lost store with an empty one. Returns notes for the operator. */
export async function recreateLostData(settings: Settings): Promise<string[]> {
  acquireDataDirectory(settings)()
  const release = acquireExclusiveLock(settings.DATA_DIR)
  try {
    const losses = await findDataLosses(settings)
    if (losses.length === 0)
      throw new AppError(409, 'nothing_lost', `No data is lost in ${settings.DATA_DIR}. Nothing was changed.`)
    const remainsDirectory = moveRemainingFiles(settings.DATA_DIR, losses)
    const db = await openUncheckedDatabase(settings)
    try {
      if (losses.some(({ store }) => store === 'lake')) await (await openCms(settings, db)).close()
    } finally {
      await db.destroy()
    }
    return [
      ...losses.map(({ store }) => `Created an empty ${store}.`),
      ...(remainsDirectory ? [`The earlier files are in ${remainsDirectory}.`] : []),
      'New daily backups will replace the earlier ones. Copy away any that you need.',
    ]
  } finally {
    release()
  }
}
