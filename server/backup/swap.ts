import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync } from 'node:fs'
import { join } from 'node:path'
import { formatFileTimestamp, fsyncDirectory, removePath } from '#server/storage/files'
import { LAKE_DIRECTORY, SITE_DATABASE_FILE } from '#server/storage/layout'

const INCOMING_DIRECTORY_PREFIX = 'incoming-'
export const REPLACED_DIRECTORY_PREFIX = 'replaced-'
const CATALOG_FILE_PATTERN = /^(catalog|preview-.*)\.sqlite/

/** Moves the current data to `replacedDirectory`. The final rename marks this step as complete. */
function moveCurrentData(dataDirectory: string, incomingDirectory: string, replacedDirectory: string): void {
  const temporaryDirectory = join(incomingDirectory, 'replaced')
  mkdirSync(temporaryDirectory, { recursive: true })
  const hasLake = existsSync(join(incomingDirectory, LAKE_DIRECTORY))
  for (const name of readdirSync(dataDirectory)) {
    if (name.startsWith(SITE_DATABASE_FILE) || (hasLake && name === LAKE_DIRECTORY))
      renameSync(join(dataDirectory, name), join(temporaryDirectory, name))
    else if (hasLake && CATALOG_FILE_PATTERN.test(name)) removePath(join(dataDirectory, name))
  }
  fsyncDirectory(temporaryDirectory)
  renameSync(temporaryDirectory, replacedDirectory)
  fsyncDirectory(dataDirectory)
}

export function findUnfinishedSwap(dataDirectory: string): string | undefined {
  return readdirSync(dataDirectory).find((name) => /^incoming-[\dT-]+Z$/.test(name))
}

/**
 * Resumes a swap from any step, so a crash never leaves a mix of old and new data. Returns the directory of the old
 * data.
 */
export function finishSwap(dataDirectory: string): string | undefined {
  const name = findUnfinishedSwap(dataDirectory)
  if (!name) return undefined
  const [incomingDirectory, replacedDirectory] = [
    join(dataDirectory, name),
    join(dataDirectory, name.replace(INCOMING_DIRECTORY_PREFIX, REPLACED_DIRECTORY_PREFIX)),
  ]
  if (!existsSync(replacedDirectory)) moveCurrentData(dataDirectory, incomingDirectory, replacedDirectory)
  for (const entryName of readdirSync(incomingDirectory))
    renameSync(join(incomingDirectory, entryName), join(dataDirectory, entryName))
  rmdirSync(incomingDirectory)
  fsyncDirectory(dataDirectory)
  if (readdirSync(replacedDirectory).length > 0) return replacedDirectory
  rmdirSync(replacedDirectory)
  return undefined
}

/** Replaces the current data with the contents of `stagingDirectory`. */
export function swapDataDirectory(dataDirectory: string, stagingDirectory: string): string | undefined {
  fsyncDirectory(stagingDirectory)
  renameSync(
    stagingDirectory,
    join(dataDirectory, INCOMING_DIRECTORY_PREFIX + formatFileTimestamp(new Date())),
  )
  fsyncDirectory(dataDirectory)
  return finishSwap(dataDirectory)
}
