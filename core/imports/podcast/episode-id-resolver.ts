import type { SanityClient } from '@sanity/client'
import * as z from 'zod'
import type { FeedItem } from '#core/features/sources/item'
import { deriveDocumentId } from '#core/imports/ids'
import { getPublishedId } from '#core/imports/store/documents'
import { buildEpisodeId } from './episode-id'

/** A short guid such as "12" may also occur in another show's feed. */
const MIN_UNIQUE_GUID_LENGTH = 16

const episodesSchema = z.array(
  z.object({ _id: z.string(), guid: z.unknown(), title: z.unknown(), publishedAt: z.unknown() }),
)

/** Returns a function that maps a feed item to the id of its existing episode, or to a new id. */
export async function createEpisodeIdResolver(
  client: SanityClient,
): Promise<(guid: string, item: FeedItem) => string> {
  const query = '*[_type == "episode" && defined(guid)] {_id, guid, title, publishedAt}'
  const byGuid = new Map<unknown, z.infer<typeof episodesSchema>>()
  for (const episode of episodesSchema.parse(await client.fetch(query, {}, { perspective: 'raw' }))) {
    const sameGuidEpisodes = byGuid.get(episode.guid) ?? []
    sameGuidEpisodes.push({ ...episode, _id: getPublishedId(episode._id) })
    byGuid.set(episode.guid, sameGuidEpisodes)
  }
  const assignedIds = new Set<string>()

  return (guid, { title, date }) => {
    const baseId = buildEpisodeId(guid)
    const candidates = (byGuid.get(guid) ?? []).filter(
      ({ _id }) => _id.startsWith(baseId) && !assignedIds.has(_id),
    )
    const existing =
      candidates.find((candidate) => candidate.title === title && candidate.publishedAt === date) ??
      candidates.find((candidate) => candidate.title === title || candidate.publishedAt === date)
    const isTaken =
      assignedIds.has(baseId) ||
      (guid.length < MIN_UNIQUE_GUID_LENGTH && candidates.some(({ _id }) => _id === baseId))
    const id = existing?._id ?? (isTaken ? deriveDocumentId(baseId, `${title} ${date}`) : baseId)
    assignedIds.add(id)
    return id
  }
}
