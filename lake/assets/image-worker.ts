import { writeFile } from 'node:fs/promises'
import { getErrorMessage } from '#lake/errors'
import type { RenderJob, RenderResult } from './image-process'
import { loadImageOpener } from './images'
import { renderVariant } from './render-variant'

async function runJob({ inputFile, outputFile, variant }: RenderJob): Promise<RenderResult> {
  try {
    const openImage = await loadImageOpener()
    await writeFile(outputFile, await renderVariant(openImage(inputFile), variant), {
      mode: 0o600,
      flush: true,
    })
    return {}
  } catch (error) {
    return { errorMessage: getErrorMessage(error) }
  }
}

process.on('message', (job: RenderJob) => void runJob(job).then((result) => process.send?.(result)))
// process.exit() would wait for a running encoder.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
