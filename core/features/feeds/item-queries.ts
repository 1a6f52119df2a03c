import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely'
import type { Database } from '#core/db/database'
import type { Tables } from '#core/db/tables'
import type { FeedKind } from '#schemas/features/sources/options'
import type { Publisher } from './publishers'

export type ItemQuery = SelectQueryBuilder<Tables, 'feedItems', object>

/** Uses an expression so that the planner skips the index by source, which would require sorting every row. */
function buildInCondition(column: string, ids: string[]): RawBuilder<boolean> {
  return sql<boolean>`(${sql.ref(column)} || '') in (${sql.join(ids)})`
}

/** Selects the items of `publishers`. Of duplicates across feeds, only the earliest seen is included. */
export function selectFeedItems(
  db: Database,
  publishers: Map<string, Publisher>,
  kind?: FeedKind,
): ItemQuery {
  // SQL has no empty list.
  const ids = [
    '',
    ...[...publishers].flatMap(([id, publisher]) => (!kind || publisher.kind === kind ? id : [])),
  ]
  return db
    .selectFrom('feedItems')
    .where(buildInCondition('feedItems.sourceId', ids))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('feedItems as other')
            .select('other.id')
            .whereRef('other.storyKey', '=', 'feedItems.storyKey')
            .whereRef('other.sourceId', '!=', 'feedItems.sourceId')
            .where(buildInCondition('other.sourceId', ids))
            .where(({ eb, refTuple }) =>
              eb(
                refTuple('other.firstSeenAt', 'other.id'),
                '<',
                refTuple('feedItems.firstSeenAt', 'feedItems.id'),
              ),
            ),
        ),
      ),
    )
}

export function selectVisibleItems(
  db: Database,
  publishers: Map<string, Publisher>,
  kind: FeedKind,
): ItemQuery {
  return selectFeedItems(db, publishers, kind).where('hidden', '=', 0)
}
