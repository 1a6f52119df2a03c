import type { SanityClient } from '@sanity/client'
import { parseDocument, sourceDocumentSchema, type Entry } from '#core/catalog/entry'
import type { Database } from '#core/db/database'
import { toSources, type Source } from '#core/features/sources/sources'
import { fetchSources } from '#core/imports/sources/fetch-source'
import { openCms } from '#server/cms/index'
import { createFetcher } from '#server/fetcher'
import { seedEmbeddedLake } from '#server/runtime'
import type { Settings } from '#server/settings'
import { printRows } from './run-command'

async function fetchPublishedEntries<Name extends 'threatSource' | 'feedSource'>(
  client: SanityClient,
  type: Name,
): Promise<Entry<Name>[]> {
  const result: unknown = await client.fetch(
    '*[_type == $type] | order(_id)',
    { type: String(type) },
    { perspective: 'published' },
  )
  return sourceDocumentSchema
    .array()
    .parse(result)
    .flatMap((document) => {
      const { entry, problem: validationError } = parseDocument(document)
      if (validationError) console.error(`Skipped ${document._id}: ${validationError}`)
      return (entry as Entry<Name> | undefined) ?? []
    })
}

/** Reads from the CMS, because the catalog belongs to the server, which may not be running. */
async function readSources(db: Database, settings: Settings): Promise<Source[]> {
  const cms = await openCms(settings, db)
  try {
    await seedEmbeddedLake(cms)
    return toSources(
      await fetchPublishedEntries(cms.client, 'threatSource'),
      await fetchPublishedEntries(cms.client, 'feedSource'),
    )
  } finally {
    await cms.close()
  }
}

export async function syncSources(db: Database, settings: Settings): Promise<void> {
  const fetcher = createFetcher(db, settings)
  const sources = (await readSources(db, settings)).filter(({ enabled }) => enabled)
  if (sources.length === 0) console.log('No source is switched on. Add one in the Studio.')
  const outcomes = await fetchSources(fetcher, sources)
  printRows(outcomes.map(({ source, result, detail }) => [result, source.title, detail]))
  if (outcomes.some(({ result }) => result === 'failed')) process.exitCode = 1
}
