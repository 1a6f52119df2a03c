import type { Database } from '#core/db/database'
import type { FetchContext } from '#core/imports/sources/fetch-source'
import { createWorkerParser } from '#core/imports/sources/worker-parser'
import { AppError } from '#core/lib/errors'
import { getFetchOptions } from './fetch-options'
import { getWorkerPath } from './paths'
import type { Settings } from './settings'

export const readSourceFile = createWorkerParser(getWorkerPath('source'))

export function createFetcher(db: Database, settings: Settings): FetchContext {
  if (settings.SOURCES === 'off')
    throw new AppError(
      409,
      'sources_off',
      'SOURCES is off, so the site makes no outside request. Use `cybersafe import FILE`.',
    )
  return { db, fetchOptions: getFetchOptions(settings), parseFile: readSourceFile }
}
