import { Link } from '@remix-run/react'
import { Play, Rss } from 'lucide-react'
import type { ReactNode } from 'react'
import { CardGrid } from '#web/ui/card-grid'
import { EmptyState, Page, Section } from '#web/ui/layout'
import { LinkRow } from '#web/ui/links'
import { Chips } from '#web/ui/lists'
import { Pagination } from '#web/ui/pagination'
import { EpisodeBadges, EpisodeCover, EpisodeMetadata } from './episode-parts'
import type { PodcastsData } from './podcasts.server'

const AUTOPLAY_STATE = { play: true }

function EpisodeCard({ episode }: { episode: PodcastsData['episodes'][number] }): ReactNode {
  const { title, description, path, keyTopics, audio, ago: relativeTime, publishedAt } = episode
  const transcriptUrl = episode.hasTranscript ? `${path}#transcript` : episode.credit?.transcriptUrl
  const Title = episode.credit ? 'h3' : 'h2'
  return (
    <article className="card flex flex-col gap-3">
      <Link
        to={path}
        state={AUTOPLAY_STATE}
        aria-hidden
        tabIndex={-1}
        className="group relative -mx-5 -mt-5 mb-2 overflow-hidden rounded-t-lg sm:-mx-6 sm:-mt-6"
      >
        <EpisodeCover episode={episode} className="aspect-2/1" />
        {audio && (
          <span className="absolute inset-0 flex items-center justify-center gap-2 bg-navy/80 text-lg font-bold text-white opacity-0 transition-opacity group-hover:opacity-100">
            <Play className="fill-current" /> Listen
          </span>
        )}
      </Link>
      <div className="flex flex-wrap items-center gap-2 text-sm text-muted">
        <EpisodeBadges episode={episode} />
      </div>
      <Title className="headline text-subheading">
        <Link to={path} className="hover:underline">
          {title}
        </Link>
      </Title>
      <p className="line-clamp-3 text-[0.9375rem] text-muted">{description}</p>
      <Chips items={keyTopics} maxCount={3} />
      <EpisodeMetadata episode={episode} published={<time dateTime={publishedAt}>{relativeTime}</time>} />
      <div className="mt-auto flex flex-wrap gap-x-5">
        {audio && (
          <Link to={path} state={AUTOPLAY_STATE} className="button button-primary">
            <Play className="fill-current" /> Listen<span className="sr-only">: {title}</span>
          </Link>
        )}
        <LinkRow
          subject={title}
          links={{
            'View Transcript': transcriptUrl,
            Original: episode.credit?.url,
            Spotify: episode.spotifyUrl,
            Apple: episode.appleUrl,
          }}
        />
      </div>
    </article>
  )
}

export function PodcastsPage({ header, otherShows, episodes, page, pageCount }: PodcastsData): ReactNode {
  const localEpisodes = episodes.filter(({ credit }) => !credit)
  const externalEpisodes = episodes.filter(({ credit }) => credit)
  const feedLink = (
    <a href="/podcast.xml" className="button bg-card">
      <Rss /> Feed for podcast apps
    </a>
  )
  return (
    <Page {...header} aside={feedLink}>
      {localEpisodes.length > 0 && (
        <CardGrid items={localEpisodes} renderCard={(episode) => <EpisodeCard episode={episode} />} />
      )}
      {externalEpisodes.length > 0 && (
        <Section {...otherShows}>
          <CardGrid items={externalEpisodes} renderCard={(episode) => <EpisodeCard episode={episode} />} />
        </Section>
      )}
      {episodes.length === 0 && (
        <EmptyState
          title="No Podcasts Available"
          text="Cybersecurity podcasts will appear here once they're added to the platform."
        />
      )}
      <Pagination
        page={page}
        pageCount={pageCount}
        getPageHref={(targetPage) => `/podcasts?page=${targetPage}`}
      />
    </Page>
  )
}
