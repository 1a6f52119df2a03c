import { createHash } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { mkdir, rename, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { LRUCache } from 'lru-cache'
import { LIMITS } from '#lake/limits'
import { listFiles, withTemporaryFile } from './temporary-files'

/** An LRU cache of image variants on disk. Its directory may be deleted at any time. */
export class ResizeCache {
  private readonly cacheDirectory: string
  private readonly files: LRUCache<string, true>
  private indexLoaded?: Promise<void>

  constructor(
    private readonly directory: string,
    maxSize: number = LIMITS.resizeCacheBytes,
  ) {
    this.cacheDirectory = join(directory, 'resized')
    this.files = new LRUCache({
      max: LIMITS.resizeCacheFiles,
      maxSize,
      dispose: (_, file, reason) => reason === 'evict' && rmSync(file, { force: true }),
    })
  }

  getPath(key: string, extension: string): string {
    return join(this.cacheDirectory, `${createHash('sha256').update(key).digest('hex')}.${extension}`)
  }

  async hasFile(file: string): Promise<boolean> {
    await (this.indexLoaded ??= this.indexExistingFiles())
    return this.files.get(file) !== undefined && existsSync(file)
  }

  /** `write` writes a temporary file, which is then renamed to `file`. */
  async addFile(file: string, write: (temporaryFile: string) => Promise<void>): Promise<void> {
    await mkdir(this.cacheDirectory, { recursive: true, mode: 0o700 })
    await withTemporaryFile(this.directory, async (temporaryFile) => {
      await write(temporaryFile)
      const { size } = await stat(temporaryFile)
      await rename(temporaryFile, file)
      this.files.delete(file)
      this.files.set(file, true, { size })
    })
  }

  private async indexExistingFiles(): Promise<void> {
    const existingFiles = await listFiles(this.cacheDirectory).catch(() => [])
    existingFiles.sort((a, b) => a.mtimeMs - b.mtimeMs)
    for (const { file, size } of existingFiles) this.files.set(file, true, { size: Math.max(size, 1) })
  }
}
