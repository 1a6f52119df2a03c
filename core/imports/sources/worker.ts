import { registerJobHandler } from '#core/lib/idle-worker'
import { parseSourceFile, type SourceFile } from './parse-source-file'

registerJobHandler(async (file: SourceFile) => {
  const parseResult = await parseSourceFile(file)
  // Only an import reports rows, and cloning them would block the main thread.
  return file.download ? { ...parseResult, rows: undefined, skipped: [] } : parseResult
})
