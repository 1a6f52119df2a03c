import type { ReactNode } from 'react'
import type { Figure } from '#schemas/objects/figure'
import { SampleBadge } from './badge'
import { ExternalLink } from './links'

/** Displays the source of `stat`, and a sample badge if it is unconfirmed. */
export function StatSourceNote({
  stat: { source, sourceUrl, asOf, confirmed },
}: {
  stat: Figure
}): ReactNode {
  const credit = [source, asOf].filter(Boolean).join(', ')
  return (
    <>
      {sourceUrl ? (
        <ExternalLink href={sourceUrl} className="underline">
          {credit || 'Source'}
        </ExternalLink>
      ) : (
        credit
      )}{' '}
      {!confirmed && <SampleBadge />}
    </>
  )
}

export function StatTiles({ stats }: { stats: Figure[] }): ReactNode {
  return (
    <ul className="grid grid-cols-2 gap-x-6 gap-y-8 empty:hidden lg:grid-cols-4">
      {stats.map((stat) => (
        <li key={stat.key} className="border-l-4 border-gold pl-4">
          <p className="headline text-title">{stat.value}</p>
          <p className="font-medium">{stat.label}</p>
          <p className="mt-1 text-sm text-muted">
            <StatSourceNote stat={stat} />
          </p>
        </li>
      ))}
    </ul>
  )
}
