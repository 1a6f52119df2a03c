import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { DAY } from '#core/lib/time'
import type { Settings } from '#server/settings'

/** In DATA_DIR, because the system's temporary directory is often in memory and readable by other users. */
async function ensureTemporaryRoot({ DATA_DIR }: Settings): Promise<string> {
  const root = join(DATA_DIR, 'moving')
  await mkdir(root, { recursive: true })
  return root
}

export async function createTemporaryDirectory(settings: Settings): Promise<string> {
  return mkdtemp(join(await ensureTemporaryRoot(settings), 'work-'))
}

export function removeTemporaryDirectory(directory: string): Promise<void> {
  return rm(directory, { recursive: true, force: true, maxRetries: 3 })
}

export async function withTemporaryDirectory<Result>(
  settings: Settings,
  callback: (directory: string) => Promise<Result>,
): Promise<Result> {
  const directory = await createTemporaryDirectory(settings)
  try {
    return await callback(directory)
  } finally {
    await removeTemporaryDirectory(directory)
  }
}

/** Removes the directories that killed processes left behind. */
export async function purgeTemporaryDirectories(settings: Settings): Promise<void> {
  const root = await ensureTemporaryRoot(settings)
  for (const name of await readdir(root)) {
    const stats = await stat(join(root, name)).catch(() => undefined)
    if (stats && Date.now() - stats.mtimeMs > DAY) await removeTemporaryDirectory(join(root, name))
  }
}
