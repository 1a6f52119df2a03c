import type { Database } from '#core/db/database'
import { forEachBatch } from '#core/lib/batches'
import type { SourceState } from './tables'

/** Returns those of `partKeys` that exist in the source's current revision. */
export async function readSourceParts(
  db: Database,
  state: SourceState | undefined,
  partKeys: string[],
): Promise<Map<string, string>> {
  const parts = new Map<string, string>()
  if (!state?.revision) return parts
  const query = db
    .selectFrom('sourceParts')
    .select(['part', 'text'])
    .where('source', '=', state.id)
    .where('revision', '=', state.revision)
  await forEachBatch([...new Set(partKeys)], 100, async (batch) => {
    for (const { part, text } of await query.where('part', 'in', batch).execute()) parts.set(part, text)
  })
  return parts
}
