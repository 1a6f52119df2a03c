import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { streamBytes } from '#core/imports/files/streams'
import type { ContentImportOptions, ImportFile } from '#core/imports/importer'
import {
  assertItemCount,
  assertUnpackedSize,
  createUnusableFileError,
  IMPORT_LIMITS,
} from '#core/imports/limits'
import {
  ASSETS_FILE,
  parseAssetArchivePath,
  REDIRECTS_FILE,
  redirectsSchema,
  type RedirectsExport,
} from '#core/imports/store/archive-layout'
import { MIB } from '#core/lib/bytes'
import { decodeFile } from '#core/lib/decode'
import { formatValidationError } from '#core/lib/errors'
import { readTarball } from '#core/lib/tarball'

export interface UnpackedArchive {
  dataFile: string
  /** The paths of the extracted asset files, by id. */
  assets: Map<string, string>
  assetMetadata: Record<string, Record<string, unknown> | undefined>
  redirects?: RedirectsExport
}

/** Matches entries at the root or one directory deep, excluding the hidden files that macOS adds. */
const ENTRY_PATH_PATTERN =
  /^(?:\.\/)?(?:(?!\.\.\/)[^/]+\/)??((?:images|files)\/[^./][^/]*|[^./][^/]*\.(?:nd)?json)$/

async function readSidecarFile<Value>(
  name: string,
  files: Map<string, string>,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  const path = files.get(name)
  if (!path) return undefined
  try {
    return schema.parse(JSON.parse(await decodeFile(await readFile(path), 'utf-8')))
  } catch (error) {
    const cause = error instanceof z.ZodError ? formatValidationError(error) : (error as Error).message
    throw createUnusableFileError(`The tarball’s ${name} cannot be read: ${cause}`)
  }
}

/** Files are written under numeric names and links are ignored, so no entry name can escape `tempDirectory`. */
async function extractFiles(
  file: ImportFile,
  { temporaryDirectory: tempDirectory, onProgress }: ContentImportOptions,
): Promise<Map<string, string>> {
  const files = new Map<string, string>()
  let count = 0
  await readTarball(
    streamBytes(file, onProgress),
    async ({ name, type, size }, content) => {
      assertItemCount((count += 1), 'files')
      assertUnpackedSize(file, size)
      const entryPath = type === 'file' && ENTRY_PATH_PATTERN.exec(name)?.[1]
      if (!entryPath) return
      if (!entryPath.includes('/') && entryPath.endsWith('.json') && size > IMPORT_LIMITS.sideFileBytes)
        throw createUnusableFileError(
          `The tarball’s ${entryPath} is larger than ${IMPORT_LIMITS.sideFileBytes / MIB} MB.`,
        )
      const path = join(tempDirectory, String(count))
      await writeFile(path, content)
      files.set(entryPath, path)
    },
    (cause) => createUnusableFileError(`The tarball is cut off or damaged (${cause}).`),
  )
  return files
}

export async function unpackArchive(
  file: ImportFile,
  options: ContentImportOptions,
): Promise<UnpackedArchive> {
  const files = await extractFiles(file, options)
  const [dataEntry, ...extraDataEntries] = [...files].filter(([name]) => /^[^/]*\.ndjson$/.test(name))
  if (!dataEntry || extraDataEntries.length > 0)
    throw createUnusableFileError(
      `A Sanity export holds one .ndjson file, and this tarball has ${dataEntry ? 'several' : 'none'}.`,
    )
  const assets = [...files].filter(([name]) => name.includes('/'))
  return {
    dataFile: dataEntry[1],
    assets: new Map(assets.map(([name, path]) => [parseAssetArchivePath(name), path])),
    assetMetadata: (await readSidecarFile(ASSETS_FILE, files, z.record(z.string(), z.looseObject({})))) ?? {},
    redirects: await readSidecarFile(REDIRECTS_FILE, files, redirectsSchema),
  }
}
