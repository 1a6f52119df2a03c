import { once } from 'node:events'
import { mkdtemp, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { contentImporters } from '#core/imports/importers'
import type { ContentReport } from '#core/imports/report'
import { createIncidentImporter } from '#core/imports/sources/incident-importer'
import { summarizeReport } from '#core/imports/upload-state'
import { isAppError } from '#core/lib/errors'
import { SECOND } from '#core/lib/time'
import type { ImportJob, ImportProcessMessage } from '#server/features/imports/process-messages'
import { throttleProgress } from '#server/features/imports/progress'
import { runImport } from '#server/features/imports/run-import'
import { removeTemporaryDirectory } from '#server/features/imports/temporary-directory'
import { readSourceFile } from '#server/fetcher'
import { withDatabase } from './run-command'

function sendToParent(message: ImportProcessMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve))
}

/** The child-process side of `ImportUpload`. Exits when the server does. */
export async function runImportChildProcess(path: string): Promise<void> {
  process.on('disconnect', () => process.exit(1))
  void sendToParent('ready')
  const [{ reportFile, ...job }] = (await once(process, 'message')) as [ImportJob]
  await withDatabase(async (db, settings) => {
    const temporaryDirectory = await mkdtemp(join(dirname(path), 'run-'))
    const onProgress = throttleProgress(SECOND / 4, (progress) => void sendToParent({ progress }))
    try {
      const report = await runImport(
        db,
        settings,
        [...contentImporters, createIncidentImporter(readSourceFile)],
        {
          ...job,
          path,
          temporaryDirectory,
          onProgress,
        },
      )
      await writeFile(reportFile, JSON.stringify(report, null, 2))
      await sendToParent({ summary: summarizeReport(report as ContentReport) })
    } catch (error) {
      if (!isAppError(error)) throw error
      await sendToParent({ error: error.message })
    } finally {
      await removeTemporaryDirectory(temporaryDirectory)
    }
  })
}
