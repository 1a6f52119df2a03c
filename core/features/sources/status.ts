import type { Catalog } from '#core/catalog/catalog'
import type { Database } from '#core/db/database'
import { AppError } from '#core/lib/errors'
import { DATA_SOURCES, type DataSource } from '#schemas/features/sources/options'
import { IMPORTED_ID_PREFIX, isFetchDue, isSourceFailing, toSources, type Source } from './sources'
import { readSourceStates } from './states'
import type { SourceState } from './tables'

/** A source as staff see it. One that was only ever imported has no document. */
export type SourceStatus = Pick<Source, 'id' | 'title'> &
  Partial<
    Pick<Source, 'document'> & Pick<SourceState, 'succeededAt' | 'failedAt' | 'error' | 'asOf' | 'count'>
  > & {
    url?: string
    health: 'working' | 'failing' | 'waiting' | 'off' | 'imported'
  }

export function listSources(catalog: Catalog): Source[] {
  return toSources(catalog.listEntries('threatSource'), catalog.listEntries('feedSource'))
}

export function getEnabledSource(catalog: Catalog, id: string): Source {
  const source = listSources(catalog).find((candidate) => candidate.enabled && candidate.id === id)
  if (!source) throw new AppError(404, 'not_found', 'No source with this id is switched on.')
  return source
}

export async function listDueSources(db: Database, catalog: Catalog, now: Date): Promise<Source[]> {
  const states = await readSourceStates(db)
  return listSources(catalog).filter((source) => isFetchDue(source, states.get(source.id), now))
}

function pickStateFields(state: SourceState | undefined): Partial<SourceStatus> {
  const { succeededAt, failedAt, error, asOf, count } = state ?? {}
  return { succeededAt, failedAt, error, asOf, count }
}

function getSourceHealth({ enabled }: Source, state: SourceState | undefined): SourceStatus['health'] {
  if (!enabled) return 'off'
  if (!state?.attemptedAt) return state?.succeededAt ? 'imported' : 'waiting'
  return isSourceFailing(state) ? 'failing' : 'working'
}

export async function listSourceStatuses(db: Database, catalog: Catalog): Promise<SourceStatus[]> {
  const states = await readSourceStates(db)
  const configured = listSources(catalog).map((source): SourceStatus => {
    const { id, title, document, urls } = source
    return {
      id,
      title,
      document,
      url: urls[0],
      health: getSourceHealth(source, states.get(id)),
      ...pickStateFields(states.get(id)),
    }
  })
  const imported = [...states.values()]
    .filter(({ id, count }) => count && (id.startsWith(IMPORTED_ID_PREFIX) || id in DATA_SOURCES))
    .filter(({ id }) => !configured.some((source) => source.id === id))
    .map((state): SourceStatus => {
      const title = state.title ?? DATA_SOURCES[state.id as DataSource]
      return { id: state.id, title, health: 'imported', ...pickStateFields(state) }
    })
  return [...configured, ...imported]
}
