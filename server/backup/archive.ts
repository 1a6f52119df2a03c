import { createHash, type Hash } from 'node:crypto'
import { createReadStream, createWriteStream, mkdirSync } from 'node:fs'
import { open, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pipeline as pipelineWithCallback } from 'node:stream'
import { json as readJson } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { extract, pack, type Pack } from 'tar-stream'
import { AppError } from '#core/lib/errors'
import { readTarball } from '#core/lib/tarball'
import { MB, requireFreeSpace } from '#server/storage/files'
import {
  LATEST_BACKUP_FORMAT,
  MANIFEST_FILE,
  manifestSchema,
  UPLOAD_INDEX_FILE,
  UPLOAD_PATH_PATTERN,
  uploadIndexSchema,
  type Manifest,
  type UploadIndex,
} from './manifest'

/** No other entry is written to disk, so an archive cannot write outside the output directory. */
const ALLOWED_ENTRY_PATTERNS = [
  /^(manifest\.json|uploads\.json|site\.sqlite|lake\/lake\.sqlite)$/,
  UPLOAD_PATH_PATTERN,
]

/** Enough for about 300,000 uploads. */
const MAX_MANIFEST_BYTES = 64 * MB

async function* hashChunks(chunks: AsyncIterable<Buffer>, hash: Hash): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    hash.update(chunk)
    yield chunk
  }
}

async function addFile(tar: Pack, name: string, path: string): Promise<string> {
  const hash = createHash('sha256')
  const file = await open(path)
  const entry = tar.entry({ name, size: (await file.stat()).size, mode: 0o600 })
  await pipeline(hashChunks(file.createReadStream(), hash), entry as unknown as NodeJS.WritableStream)
  return hash.digest('hex')
}

/** Writes a .tar.gz of the files in `paths`, keyed by entry name, followed by their manifest. */
export async function writeArchive(
  archive: string,
  paths: Map<string, string>,
  metadata: Omit<Manifest, 'files'>,
): Promise<Manifest> {
  const manifest: Manifest = { ...metadata, files: {} }
  const tar = pack()
  async function writeEntries(): Promise<void> {
    for (const [name, path] of paths) manifest.files[name] = await addFile(tar, name, path)
    tar.entry({ name: MANIFEST_FILE, mode: 0o600 }, JSON.stringify(manifest, null, 2))
    tar.finalize()
  }
  writeEntries().catch((error: Error) => tar.destroy(error))
  // Most of a large site is audio and images, so a higher compression level would only be slower.
  const gzip = createGzip({ level: 1, chunkSize: 256 * 1024 })
  await pipeline(tar as AsyncIterable<Buffer>, gzip, createWriteStream(archive, { mode: 0o600, flush: true }))
  return manifest
}

export function createDamagedBackupError(archive: string, cause: string): AppError {
  return new AppError(400, 'damaged_backup', `${archive} is damaged, or is not a backup (${cause}).`)
}

async function extractFiles(archive: string, outputDirectory: string): Promise<Map<string, string>> {
  const checksums = new Map<string, string>()
  await readTarball(
    pipelineWithCallback(createReadStream(archive), createGunzip({ chunkSize: 256 * 1024 }), () => {}),
    async ({ name, type, size }, content) => {
      if (type !== 'file' || !ALLOWED_ENTRY_PATTERNS.some((pattern) => pattern.test(name)))
        throw createDamagedBackupError(archive, `it holds ${JSON.stringify(name)}`)
      if ([MANIFEST_FILE, UPLOAD_INDEX_FILE].includes(name) && size > MAX_MANIFEST_BYTES)
        throw createDamagedBackupError(archive, `its manifest is larger than ${MAX_MANIFEST_BYTES / MB} MB`)
      requireFreeSpace(outputDirectory, size)
      const [path, hash] = [join(outputDirectory, name), createHash('sha256')]
      mkdirSync(dirname(path), { recursive: true })
      await pipeline(hashChunks(content, hash), createWriteStream(path, { flush: true }))
      checksums.set(name, hash.digest('hex'))
    },
    (cause) => createDamagedBackupError(archive, cause),
  )
  return checksums
}

async function readManifest(archive: string, outputDirectory: string): Promise<Manifest> {
  const json = await readFile(join(outputDirectory, MANIFEST_FILE), 'utf8')
    .then((text) => JSON.parse(text) as unknown)
    .catch(() => undefined)
  const format = manifestSchema.pick({ cybersafeBackup: true }).safeParse(json).data?.cybersafeBackup ?? 0
  if (format > LATEST_BACKUP_FORMAT)
    throw new AppError(
      400,
      'newer_data',
      `${archive} was written by a newer release. Upgrade CyberSafe to restore it.`,
    )
  const manifest = manifestSchema.safeParse(json).data
  if (!manifest) throw createDamagedBackupError(archive, 'it has no readable manifest')
  return manifest
}

/** Extracts `archive` into `outputDirectory`. Throws unless every file matches the manifest. */
export async function readArchive(archive: string, outputDirectory: string): Promise<Manifest> {
  const checksums = await extractFiles(archive, outputDirectory)
  const manifest = await readManifest(archive, outputDirectory)
  checksums.delete(MANIFEST_FILE)
  for (const name of new Set([...checksums.keys(), ...Object.keys(manifest.files)])) {
    if (checksums.get(name) !== manifest.files[name])
      throw createDamagedBackupError(archive, `${name} does not match the manifest`)
  }
  return manifest
}

/**
 * Reads only the first entry. Returns an empty index for a standalone backup, or for a damaged one, which cannot be
 * restored.
 */
export async function readUploadIndex(archive: string): Promise<UploadIndex> {
  const entries = extract()
  pipelineWithCallback(
    createReadStream(archive),
    createGunzip(),
    entries as unknown as NodeJS.WritableStream,
    () => {},
  )
  try {
    for await (const entry of entries) {
      const { name, size = 0 } = entry.header
      if (name !== UPLOAD_INDEX_FILE || size > MAX_MANIFEST_BYTES) break
      return uploadIndexSchema.parse(await readJson(entry as AsyncIterable<Buffer>))
    }
  } catch (error) {
    // An I/O error does not mean that the archive is damaged.
    if ((error as NodeJS.ErrnoException).syscall) throw error
  }
  return {}
}
