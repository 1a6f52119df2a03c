import type { SanityClient } from '@sanity/client'
import type { Database } from '#core/db/database'
import type { Migration } from '#core/db/migrate'

/** Release 0.2 fetched it. Its terms no longer allow commercial use without a paid licence. */
const RETIRED_SOURCE = 'threatcluster'

export const deleteRetiredSourceRows: Migration = async (transaction) => {
  const db = transaction as Database
  await db.deleteFrom('sourceParts').where('source', '=', RETIRED_SOURCE).execute()
  await db.deleteFrom('sourceStates').where('id', '=', RETIRED_SOURCE).execute()
}

/** Includes drafts. It queries first, so that a CMS without any gets no write. */
export async function deleteRetiredSourceDocuments(client: SanityClient): Promise<void> {
  const ids = await client.fetch<string[]>(
    '*[_type == "threatSource" && source == $source]._id',
    { source: RETIRED_SOURCE },
    { perspective: 'raw' },
  )
  if (ids.length > 0) await client.mutate(ids.map((id) => ({ delete: { id } })))
}
