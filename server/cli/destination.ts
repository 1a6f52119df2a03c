import { existsSync, statSync } from 'node:fs'
import { Option } from 'commander'
import { AppError } from '#core/lib/errors'

export function createOverwriteOption(): Option {
  return new Option('--overwrite', 'replace the file if it exists').default(false)
}

/** Throws if `path` exists, unless it is a file that is empty or `overwrite` is true. */
export function checkDestination(path: string, overwrite: boolean): void {
  if (!existsSync(path)) return
  const stats = statSync(path)
  if (!stats.isFile())
    throw new AppError(400, 'bad_file', `${path} is not a file. Give a name such as site.tar.gz.`)
  if (stats.size > 0 && !overwrite)
    throw new AppError(400, 'file_exists', `${path} exists. Choose another name, or add --overwrite.`)
}
