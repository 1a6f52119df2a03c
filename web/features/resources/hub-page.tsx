import type { ReactNode } from 'react'
import type { Entry } from '#core/catalog/entry'
import { formatCount } from '#schemas/format-number'
import type { DocumentFields } from '#schemas/index'
import type { LinkCardData } from '#schemas/objects/page-copy'
import { LEVELS, RESOURCE_TYPES } from '#schemas/options'
import { FilteredList, type ListConfig } from '#web/ui/filtered-list'
import { Page, Section } from '#web/ui/layout'
import { LinkCardGrid, LinkCardSection } from '#web/ui/link-cards'
import { ResourceCard } from './resource-card'

export interface ResourceHubData extends Pick<
  DocumentFields<'resourcesPage'>,
  'header' | 'curated' | 'platformsHeading' | 'platforms' | 'promos'
> {
  lists: LinkCardData[]
  resources: Entry<'resource'>[]
}

const RESOURCE_LIST_CONFIG: ListConfig<Entry<'resource'>> = {
  noun: 'resources',
  formatCount: (visibleCount) => `${formatCount(visibleCount, 'resource')} found`,
  facets: [
    {
      name: 'type',
      label: 'Type',
      allLabel: 'All Types',
      options: RESOURCE_TYPES,
      getValue: ({ type }) => type,
    },
    {
      name: 'difficulty',
      label: 'Difficulty',
      allLabel: 'All Levels',
      options: LEVELS,
      getValue: ({ difficulty }) => difficulty,
    },
  ],
}

export function ResourceHubPage({
  header,
  lists,
  curated,
  resources,
  platformsHeading,
  platforms,
  promos,
}: ResourceHubData): ReactNode {
  return (
    <Page {...header}>
      <LinkCardGrid linkCards={lists} heading="h2" />
      <Section {...curated}>
        <FilteredList
          list={RESOURCE_LIST_CONFIG}
          items={resources}
          columns={4}
          renderCard={(resource) => <ResourceCard resource={resource} />}
        />
      </Section>
      <LinkCardSection heading={platformsHeading} linkCards={platforms} />
      <LinkCardGrid linkCards={promos} heading="h2" />
    </Page>
  )
}
