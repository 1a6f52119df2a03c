import { formatDistance } from 'date-fns/formatDistance'
import { getSingleton } from '#core/catalog/content'
import type { Episode } from '#core/features/podcasts/episodes'
import { listAllEpisodes } from '#core/features/podcasts/external-episodes'
import { getPageCount, parsePageNumber } from '#core/lib/paging'
import type { SiteContext } from '#core/site-context'
import type { Heading } from '#schemas/objects/page-copy'

const PAGE_SIZE = 24

export interface PodcastsData {
  header: Heading
  otherShows: Heading
  episodes: (Episode & { ago: string })[]
  page: number
  pageCount: number
}

export async function loadPodcasts(site: SiteContext, requestedPage: string | null): Promise<PodcastsData> {
  const pageCount = getPageCount((await listAllEpisodes(site, { limit: 0 })).total, PAGE_SIZE)
  const page = Math.min(pageCount, parsePageNumber(requestedPage))
  const { items } = await listAllEpisodes(site, { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE })
  const episodes = items.map((episode) => ({
    ...episode,
    ago: `${formatDistance(episode.publishedAt, site.content.now)} ago`,
  }))
  return {
    header: getSingleton(site.content, 'podcastPage').header,
    otherShows: getSingleton(site.content, 'liveFeedPage').otherShows,
    episodes,
    page,
    pageCount,
  }
}
