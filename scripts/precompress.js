import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'

/** Brotli's maximum quality would take many seconds on the Studio's main bundle. */
const LARGE_FILE_BYTES = 500_000

/**
 * Writes .br and .gz variants of each script and stylesheet in `directory`, so that the server never compresses them.
 */
export async function precompressAssets(directory) {
  const files = (await readdir(directory))
    .filter((name) => /\.(js|css)$/.test(name))
    .map((name) => join(directory, name))
  await Promise.all(
    files.map(async (file) => {
      const bytes = await readFile(file)
      const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length > LARGE_FILE_BYTES ? 6 : 11 }
      await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }))
      await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }))
    }),
  )
}
