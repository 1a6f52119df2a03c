import { rename, rm, writeFile } from 'node:fs/promises'
import { Command } from 'commander'
import { AppError } from '#core/lib/errors'
import { formatCount } from '#schemas/format-number'
import { withProgress } from '#server/features/imports/progress'
import { withTemporaryDirectory } from '#server/features/imports/temporary-directory'
import { checkDestination, createOverwriteOption } from './destination'
import { withDatabase } from './run-command'

/** Writes to a temporary file and renames it to `path`, so a failed export never overwrites an earlier one. */
async function writeAtomically<Result>(
  path: string,
  writeContents: (temporaryFile: string) => Promise<Result>,
): Promise<Result> {
  const temporaryFile = `${path}.${process.pid}.partial`
  await writeFile(temporaryFile, '', { flag: 'wx' }).catch(({ code }: NodeJS.ErrnoException) => {
    throw new AppError(400, 'bad_file', `Cannot write ${path} (${code}).`)
  })
  try {
    const result = await writeContents(temporaryFile)
    await rename(temporaryFile, path)
    return result
  } finally {
    await rm(temporaryFile, { force: true })
  }
}

function exportSite(path: string, { overwrite }: { overwrite: boolean }): Promise<void> {
  checkDestination(path, overwrite)
  return withDatabase(async (db, settings) => {
    const { openCms } = await import('#server/cms/index')
    const { exportDataset } = await import('#core/imports/sanity/export-dataset')
    const cms = await openCms(settings, db)
    const source = {
      db,
      client: cms.client,
      readAsset: (assetPath: string) => cms.readAsset(`${cms.assets.baseUrl}/${assetPath}`),
    }
    const { documents, assets } = await writeAtomically(path, (temporaryFile) =>
      withTemporaryDirectory(settings, (temporaryDirectory) =>
        withProgress((onProgress) =>
          exportDataset({ ...source, temporaryDirectory, onProgress }, temporaryFile),
        ),
      ),
    ).finally(() => cms.close())
    console.log(`Wrote ${formatCount(documents, 'document')} and ${formatCount(assets, 'asset')} to ${path}.`)
  })
}

export function createExportCommand(): Command {
  return new Command('export')
    .description('write all content, drafts and assets included, as a Sanity tarball')
    .argument('<file>', 'such as site.tar.gz')
    .addOption(createOverwriteOption())
    .action(exportSite)
}
