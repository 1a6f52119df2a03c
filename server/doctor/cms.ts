import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { DATABASE_FILE, hasLakeDatabase, listUploadFiles } from '#lake/lake-directory'
import { findLakeLoss, formatRestoreAdvice } from '#server/backup/data-loss'
import { findSqliteCorruption } from '#server/storage/files'
import { LAKE_DIRECTORY } from '#server/storage/layout'
import { fetchCmsIdentity } from '#server/cms/cms-lease'
import { openHostedCms } from '#server/cms/hosted'
import { checkLakeFormat } from '#server/data-directory'
import type { Settings } from '#server/settings'
import type { Finding } from './finding'

async function checkLake(settings: Settings): Promise<Finding> {
  const { DATA_DIR } = settings
  const loss = await findLakeLoss(settings)
  if (loss) return ['failed', `${loss}. ${formatRestoreAdvice(settings, 'lake')}`]
  const lakeDirectory = join(DATA_DIR, LAKE_DIRECTORY)
  if (!hasLakeDatabase(lakeDirectory)) return ['warning', 'There is no lake yet. The first start makes it.']
  checkLakeFormat(DATA_DIR)
  const file = join(lakeDirectory, DATABASE_FILE)
  const corruption = findSqliteCorruption(file)
  if (corruption)
    return ['failed', `${file} is damaged (${corruption}). ${formatRestoreAdvice(settings, 'lake')}`]
  const uploads = listUploadFiles(lakeDirectory).map((upload) => join(lakeDirectory, upload))
  const missingUploads = uploads.filter((upload) => !existsSync(upload))
  return missingUploads.length > 0
    ? [
        'failed',
        `Uploads without their file: ${missingUploads.length}, such as ${missingUploads[0]}. ${formatRestoreAdvice(settings, 'lake')}`,
      ]
    : ['ok', `The lake is sound, and has the files of its ${uploads.length} uploads.`]
}

export async function* checkCms(settings: Settings): AsyncGenerator<Finding> {
  if (!settings.SANITY_PROJECT_ID) return yield await checkLake(settings)
  const cms = openHostedCms(settings)
  yield (await fetchCmsIdentity(cms).finally(() => cms.close()))
    ? ['ok', `${cms.name} answers a query with this token.`]
    : ['failed', `${cms.name} cannot be reached.`]
}
