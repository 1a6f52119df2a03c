import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { Command } from 'commander'
import { AppError } from '#core/lib/errors'
import { SITE_DATABASE_FILE } from '#server/storage/layout'
import { describeManifest } from '#server/backup/manifest'
import { buildDailyBackupPath } from '#server/backup/rotation'
import { getUploadStore } from '#server/backup/upload-store'
import { acquireIntactDataDirectory } from '#server/data-directory'
import { readSettings } from '#server/settings'
import { checkDestination, createOverwriteOption } from './destination'

async function runBackupCommand(
  outputPath: string | undefined,
  { overwrite }: { overwrite: boolean },
): Promise<void> {
  const settings = readSettings()
  if (existsSync(settings.DATA_DIR) || settings.DATABASE_URL) await acquireIntactDataDirectory(settings)
  // A mistyped DATA_DIR must not produce an empty backup.
  if (!settings.DATABASE_URL && !existsSync(join(settings.DATA_DIR, SITE_DATABASE_FILE)))
    throw new AppError(400, 'no_data', `${settings.DATA_DIR} holds no site. Check DATA_DIR.`)
  const file = outputPath === undefined ? buildDailyBackupPath(settings) : resolve(outputPath)
  checkDestination(file, overwrite)
  const { createBackup, writeDailyBackup } = await import('#server/backup/create-backup')
  const manifest = await (outputPath === undefined ? writeDailyBackup : createBackup)(settings, file)
  const notes = [`Wrote ${file}. It holds personal data and secrets.`, ...describeManifest(manifest)]
  if (outputPath === undefined)
    notes.push(`Its uploads are in ${getUploadStore(dirname(file))}. Copy that with it.`)
  console.log(notes.join('\n'))
}

export function createBackupCommand(): Command {
  return new Command('backup')
    .description('copy all of the site’s data into one file, even while it is running')
    .argument('[file]', 'such as site-backup.tar.gz; without one, it joins the daily backups')
    .addOption(createOverwriteOption())
    .action(runBackupCommand)
}

export function createRestoreCommand(): Command {
  return new Command('restore')
    .description('put a backup in the place of the site’s data, which is kept; stop the server first')
    .argument('<file>')
    .action(async (file: string) => {
      const { restoreBackup } = await import('#server/recovery/restore')
      console.log((await restoreBackup(readSettings(), file)).join('\n'))
    })
}

export function createRecreateCommand(): Command {
  return new Command('recreate-lost-data')
    .description('start a lost database or lake again, empty, when there is no backup to restore')
    .action(async () => {
      const { recreateLostData } = await import('#server/recovery/recreate')
      console.log((await recreateLostData(readSettings())).join('\n'))
    })
}
