import type { ReactNode } from 'react'
import type { Entry } from '#core/catalog/entry'
import type { Heading, LinkCardData } from '#schemas/objects/page-copy'
import { LEARNING_CURVES, TOOL_TYPES } from '#schemas/options'
import { Badge } from '#web/ui/badge'
import { FilteredList, type ListConfig } from '#web/ui/filtered-list'
import { Page } from '#web/ui/layout'
import { LinkCardSection } from '#web/ui/link-cards'
import { ExternalLink } from '#web/ui/links'
import { CheckList, Chips, MetadataList } from '#web/ui/lists'
import { CATEGORY_FACET, PopularityStats, RESOURCES_BACK_LINK } from './list-parts'

type Tool = Entry<'tool'>

export interface ToolsData {
  header: Heading
  tools: Tool[]
  categories: { heading: Heading; linkCards: LinkCardData[] }
}

const TYPE_TONES = { free: 'green', freemium: 'blue', paid: 'purple' } as const
const LEARNING_CURVE_TONES = { easy: 'green', moderate: 'yellow', advanced: 'red' } as const

const TOOL_LIST_CONFIG: ListConfig<Tool> = {
  noun: 'tools',
  getSearchTexts: ({ name, description, useCase }) => [name, description, ...useCase],
  facets: [
    CATEGORY_FACET,
    { name: 'type', label: 'Type', allLabel: 'All Types', options: TOOL_TYPES, getValue: ({ type }) => type },
  ],
}

function ToolCard({ tool }: { tool: Tool }): ReactNode {
  const {
    name,
    description,
    category,
    type,
    platform,
    useCase,
    features,
    price,
    learningCurve,
    website,
    github,
    users,
  } = tool
  const learningCurveBadge = (
    <Badge tone={LEARNING_CURVE_TONES[learningCurve]}>{LEARNING_CURVES[learningCurve]}</Badge>
  )
  return (
    <article className="card flex flex-col gap-4">
      <div className="space-y-2">
        <div className="flex flex-wrap gap-2">
          <Badge tone={TYPE_TONES[type]}>{TOOL_TYPES[type]}</Badge>
          <Badge>{category}</Badge>
        </div>
        <h2 className="headline text-heading">{name}</h2>
        <PopularityStats
          rating={tool.rating}
          audience={users && `${users} users`}
          isConfirmed={tool.figuresConfirmed}
        />
      </div>
      <p className="text-[0.9375rem] text-muted">{description}</p>
      <Chips title="Use cases" items={useCase} maxCount={2} />
      <CheckList title="Key features" items={features} maxCount={3} />
      <div className="mt-auto space-y-3">
        <MetadataList
          metadata={{ Platforms: platform.join(', '), Price: price, 'Learning curve': learningCurveBadge }}
        />
        <div className="flex flex-wrap gap-2 *:grow">
          <ExternalLink href={website} className="button button-primary">
            Visit Website<span className="sr-only">: {name}</span>
          </ExternalLink>
          {github && (
            <ExternalLink href={github} className="button">
              View Source<span className="sr-only">: {name}</span>
            </ExternalLink>
          )}
        </div>
      </div>
    </article>
  )
}

export function ToolsPage({ header, tools, categories }: ToolsData): ReactNode {
  return (
    <Page {...header} back={RESOURCES_BACK_LINK}>
      <FilteredList list={TOOL_LIST_CONFIG} items={tools} renderCard={(tool) => <ToolCard tool={tool} />} />
      <LinkCardSection {...categories} />
    </Page>
  )
}
