import type { Database } from '#core/db/database'
import { detectFileKind } from '#core/imports/sources/file-kind'
import { parseSourceFile } from '#core/imports/sources/parse-source-file'
import { NOT_FETCHED, storeParseResult } from '#core/imports/sources/store'

/** Stores `file` as if it had been fetched at `now`. A feed requires the `id` of its source. */
export async function storeFile(
  db: Database,
  file: string | Buffer,
  now = new Date().toISOString(),
  id?: string,
) {
  const bytes = Buffer.from(file)
  const parseResult = await parseSourceFile({ kind: detectFileKind(bytes.subarray(0, 65_536)), bytes, now })
  await storeParseResult(db, id ?? parseResult.kind, parseResult, NOT_FETCHED, now)
}
