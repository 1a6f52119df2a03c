import { randomUUID } from 'node:crypto'
import type { Database } from '#core/db/database'
import type { SourceState } from './tables'

/** By the source's id. */
export type SourceStates = Map<string, SourceState>

export async function readSourceStates(db: Database): Promise<SourceStates> {
  const states = await db.selectFrom('sourceStates').selectAll().orderBy('id').execute()
  return new Map(states.map((state) => [state.id, state]))
}

export async function updateSourceState(
  db: Database,
  id: string,
  fields: Partial<SourceState>,
): Promise<void> {
  await db
    .insertInto('sourceStates')
    .values({ id, ...fields })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(fields))
    .execute()
}

/** Changes `stamp`, which notifies every process that the source's public data has changed. */
export function markSourceChanged(db: Database, id: string): Promise<void> {
  return updateSourceState(db, id, { stamp: randomUUID() })
}
