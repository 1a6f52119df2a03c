import { createHash } from 'node:crypto'
import { constants, createReadStream, existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs'
import { copyFile, open } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { readUploadIndex } from './archive'
import { fsyncDirectory, getTotalSize, requireFreeSpace } from '#server/storage/files'

/**
 * Returns the directory that stores the uploads of all daily backups in `backupDirectory`, each named by its SHA-256.
 */
export function getUploadStore(backupDirectory: string): string {
  return join(backupDirectory, 'daily-uploads')
}

export async function hashFile(file: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer)
  return hash.digest('hex')
}

export async function hasChecksum(file: string, checksum: string): Promise<boolean> {
  return existsSync(file) && (await hashFile(file)) === checksum
}

export async function copyFileDurably(source: string, destination: string): Promise<void> {
  mkdirSync(dirname(destination), { recursive: true })
  requireFreeSpace(dirname(destination), getTotalSize([source]))
  await copyFile(source, destination, constants.COPYFILE_FICLONE)
  const file = await open(destination, 'r+')
  await file.sync().finally(() => file.close())
}

/** Adds the files that the store lacks, and replaces damaged copies, on which every daily backup would depend. */
export async function storeUploads(
  backupDirectory: string,
  sourcesByChecksum: Map<string, string>,
  workDirectory: string,
): Promise<void> {
  const [store, temporaryFile] = [getUploadStore(backupDirectory), join(workDirectory, 'upload')]
  mkdirSync(store, { recursive: true })
  for (const [checksum, source] of sourcesByChecksum) {
    if (await hasChecksum(join(store, checksum), checksum)) continue
    await copyFileDurably(source, temporaryFile)
    renameSync(temporaryFile, join(store, checksum))
  }
  fsyncDirectory(store)
}

/** Lists the stored uploads that no archive needs, apart from `excludedArchives`. A renamed daily backup counts. */
export async function listUnusedUploads(
  backupDirectory: string,
  excludedArchives: string[] = [],
): Promise<string[]> {
  const store = getUploadStore(backupDirectory)
  if (!existsSync(store)) return []
  const unusedChecksums = new Set(readdirSync(store).filter((name) => /^[\da-f]{64}$/.test(name)))
  for (const entry of readdirSync(backupDirectory, { withFileTypes: true })) {
    const archive = join(backupDirectory, entry.name)
    if (!entry.isFile() || !entry.name.endsWith('.tar.gz') || excludedArchives.includes(archive)) continue
    const index = await readUploadIndex(archive)
    for (const checksum of Object.values(index)) unusedChecksums.delete(checksum)
  }
  return [...unusedChecksums].map((checksum) => join(store, checksum))
}
