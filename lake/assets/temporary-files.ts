import { randomUUID } from 'node:crypto'
import { mkdir, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'

const TEMPORARY_FILE_TTL_MS = 24 * 60 * 60 * 1000

/**
 * Lists the files in `directory`, creating it if it is missing. Skips files that another process removes concurrently.
 */
export async function listFiles(
  directory: string,
): Promise<{ file: string; size: number; mtimeMs: number }[]> {
  await mkdir(directory, { recursive: true, mode: 0o700 })
  const files = (await readdir(directory)).map(async (name) => {
    const file = join(directory, name)
    const stats = await stat(file).catch(() => undefined)
    return stats ? [{ file, size: stats.size, mtimeMs: stats.mtimeMs }] : []
  })
  return (await Promise.all(files)).flat()
}

/** Passes `callback` a temporary path to write and then rename, so that a partial file is never visible. */
export async function withTemporaryFile<Result>(
  directory: string,
  callback: (file: string) => Promise<Result>,
): Promise<Result> {
  const temporaryDirectory = join(directory, 'scratch')
  for (const { file, mtimeMs } of await listFiles(temporaryDirectory)) {
    if (Date.now() - mtimeMs > TEMPORARY_FILE_TTL_MS) await rm(file, { force: true })
  }
  const file = join(temporaryDirectory, randomUUID())
  try {
    return await callback(file)
  } finally {
    await rm(file, { force: true })
  }
}
