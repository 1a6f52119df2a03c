import { ArrowUpRight } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Entry } from '#core/catalog/entry'
import { LEVELS, RESOURCE_TYPES } from '#schemas/options'
import { Badge, LEVEL_TONES } from '#web/ui/badge'
import { ExternalLink } from '#web/ui/links'

export function ResourceCard({ resource }: { resource: Entry<'resource'> }): ReactNode {
  const { title, description, url, type, difficulty, provider, price } = resource
  return (
    <article className="card flex flex-col gap-3 sm:p-5">
      <div className="flex flex-wrap items-center gap-2">
        <Badge tone="blue">{RESOURCE_TYPES[type]}</Badge>
        <Badge tone={LEVEL_TONES[difficulty]}>{LEVELS[difficulty]}</Badge>
        <ArrowUpRight className="ml-auto text-muted" />
      </div>
      <h3 className="headline text-subheading">
        <ExternalLink href={url} className="card-link">
          {title}
        </ExternalLink>
      </h3>
      <p className="text-[0.9375rem] text-muted">{description}</p>
      <p className="mt-auto text-sm font-medium">{[provider, price].filter(Boolean).join(' · ')}</p>
    </article>
  )
}
