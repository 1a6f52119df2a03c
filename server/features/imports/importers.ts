import type { Importer } from '#core/imports/importer'
import { contentImporters } from '#core/imports/importers'
import { createSourceImporter } from '#core/imports/sources/importer'
import { subscriberImporter } from '#core/imports/subscribers/importer'
import { readSourceFile } from '#server/fetcher'

/** Tried in this order; a subscriber list is the hardest file format to detect. */
export const IMPORTERS: Importer[] = [
  ...contentImporters,
  createSourceImporter(readSourceFile),
  subscriberImporter,
]
