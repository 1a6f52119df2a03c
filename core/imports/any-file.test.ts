import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  buildEpssFile,
  buildKevEntry,
  buildKevFile,
  buildRssFeed,
  createIncidentFile,
} from '#core/features/feeds/testing/feeds'
import { isAppError } from '#core/lib/errors'
import * as made from '../../e2e/support/export-builders'
import { createSourceImporter } from './sources/importer'
import { parseSourceFile } from './sources/parse-source-file'
import { importSubscriberList } from './subscribers/import-list'
import { setUpImportSite } from './testing/site'

const site = setUpImportSite()

async function importAsSource(bytes) {
  const path = join(site.directory, 'source')
  writeFileSync(path, bytes)
  const file = { path, head: readFileSync(path), size: statSync(path).size }
  return createSourceImporter(async (sourceFile) => parseSourceFile(sourceFile)).run(site.db, file, {
    dryRun: true,
  })
}
const importAsContent = (bytes) => site.import(bytes, { dryRun: true })
const importAsSubscribers = (bytes) => importSubscriberList(site.db, bytes, true)

const DOCUMENTS = made.toNdjson([
  { _id: 'ana', _type: 'author', name: 'Ana' },
  {
    _id: 'a',
    _type: 'post',
    title: 'A',
    slug: { current: 'a' },
    author: { _type: 'reference', _ref: 'ana' },
    publishedAt: '2020-01-01',
    body: [{ _type: 'block', children: [{ text: 'Hi' }] }],
  },
])
const BREACH = {
  Name: 'A',
  Title: 'A',
  BreachDate: '2020-01-01',
  AddedDate: '2020-02-01T00:00:00Z',
  PwnCount: 5,
  Description: '<b>A</b>',
  DataClasses: ['Names'],
  IsVerified: true,
}

const FILES = {
  WordPress: [
    importAsContent,
    made.buildWxr([made.buildWxrItem(1, {}, made.buildWxrMeta('_thumbnail_id', 2)), made.buildWxrItem(2)]),
  ],
  Ghost: [
    importAsContent,
    made.buildGhostExport({
      posts: [made.buildGhostPost('a')],
      users: [{ id: 'u', name: 'Ana' }],
      posts_authors: [{ post_id: 'a', author_id: 'u' }],
    }),
  ],
  'Sanity NDJSON': [importAsContent, DOCUMENTS],
  'Sanity tarball': [
    importAsContent,
    gunzipSync(await made.buildTarball([[{ name: 'data.ndjson' }, DOCUMENTS]])).toString('latin1'),
  ],
  podcast: [
    importAsContent,
    made.buildPodcastFeedXml([made.buildPodcastItem(1, '<itunes:duration>1:30</itunes:duration>')]),
  ],
  feed: [
    importAsSource,
    buildRssFeed([{ title: 'A', link: 'https://news.example/a', pubDate: '2020-01-01' }]),
  ],
  KEV: [importAsSource, buildKevFile([buildKevEntry('CVE-2026-1000')])],
  EPSS: [importAsSource, buildEpssFile(['CVE-2026-1000,0.5,0.9'])],
  breach: [importAsSource, JSON.stringify([BREACH])],
  incident: [importAsSource, createIncidentFile(['2026-08-01,ransomware,DE,Retail,gang,yes,Acme'])],
  subscriber: [importAsSubscribers, 'Email,Status,Joined\n"ann@x.org",subscribed,2020-01-01\n'],
}

/**
 * Matches quoted strings, words and single characters. Replacing one often leaves valid syntax with an invalid value.
 */
const TOKEN_PATTERN = /"[^"\n]*"|[\w.:/-]+|[^]/g
const REPLACEMENT_TOKENS = [
  '',
  'null',
  '[]',
  '{}',
  '[null]',
  '-1',
  '1e999',
  '""',
  '"',
  '<',
  '&#0;',
  '\0',
  '\n',
  '"__proto__"',
  'constructor',
  '"%"',
  '99999-99-99',
]
const mutations = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...REPLACEMENT_TOKENS)), {
  minLength: 1,
  maxLength: 3,
})

test.each(Object.entries(FILES))(
  'a corrupted %s file is imported or rejected with an AppError, never an internal error',
  async (_, [importFile, validFile]) => {
    expect((await importFile(Buffer.from(validFile))).items).not.toEqual([])
    const property = fc.asyncProperty(mutations, async (replacements) => {
      const tokens = validFile.match(TOKEN_PATTERN)
      for (const [index, replacement] of replacements) tokens[index % tokens.length] = replacement
      const outcome = await importFile(Buffer.from(tokens.join(''))).catch((error) => error)
      if (outcome instanceof Error && !isAppError(outcome)) throw outcome
    })
    await fc.assert(property, { seed: 8, numRuns: 20 })
  },
)
