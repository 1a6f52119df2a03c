import { JSONParser, TokenType } from '@streamparser/json'
import { streamBytes, streamText } from '#core/imports/files/streams'
import type { ContentImportOptions, ImportFile } from '#core/imports/importer'
import { createUnusableFileError, IMPORT_LIMITS } from '#core/imports/limits'
import { MIB } from '#core/lib/bytes'

export interface GhostRow {
  table: string
  row: unknown
}

/** Streams the rows of every table, from an export with or without its `db` wrapper. */
export async function* readGhostRows(
  file: ImportFile,
  onProgress?: ContentImportOptions['onProgress'],
): AsyncGenerator<GhostRow> {
  const parser = new JSONParser({ paths: ['$.db.*.data.*.*', '$.data.*.*'], keepStack: false, separator: '' })
  const rows: GhostRow[] = []
  let isComplete = false
  let depth = 0
  let lengthSinceLastRow = 0
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth += 1
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth -= 1
    if (depth > IMPORT_LIMITS.jsonDepth)
      throw new Error(`It is nested more than ${IMPORT_LIMITS.jsonDepth} levels deep.`)
    isComplete = depth === 0
  }
  parser.onValue = ({ value, stack }) => {
    lengthSinceLastRow = 0
    rows.push({ table: String(stack.at(-1)?.key), row: value })
  }
  for await (const text of streamText(streamBytes(file, onProgress))) {
    if ((lengthSinceLastRow += text.length) > IMPORT_LIMITS.itemCharacters)
      throw createUnusableFileError(
        `The Ghost export has an item of more than ${IMPORT_LIMITS.itemCharacters / MIB} MB.`,
      )
    try {
      parser.write(text)
    } catch (error) {
      throw createUnusableFileError(`The Ghost export is not valid JSON: ${(error as Error).message}`)
    }
    yield* rows.splice(0)
  }
  if (!isComplete)
    throw createUnusableFileError('The Ghost export is cut off before its end. Export it again.')
}

export async function hasPosts(file: ImportFile): Promise<boolean> {
  for await (const { table } of readGhostRows(file)) if (table === 'posts') return true
  return false
}
