import { Link } from '@remix-run/react'
import type { ReactNode } from 'react'
import type { CheatSheetCard } from '#core/features/resources/cheat-sheets'
import type { Heading, LinkCardData } from '#schemas/objects/page-copy'
import { LEVELS } from '#schemas/options'
import { FilteredList, type ListConfig } from '#web/ui/filtered-list'
import { Page } from '#web/ui/layout'
import { LinkCardSection } from '#web/ui/link-cards'
import { Chips } from '#web/ui/lists'
import { SheetBadges, SheetDownloadButton, SheetMetadata } from './cheat-sheet-parts'
import { CATEGORY_FACET, PopularityStats, RESOURCES_BACK_LINK } from './list-parts'

export interface CheatSheetsData {
  header: Heading
  sheets: CheatSheetCard[]
  collections: { heading: Heading; linkCards: LinkCardData[] }
}

const SHEET_LIST_CONFIG: ListConfig<CheatSheetCard> = {
  noun: 'cheat sheets',
  getSearchTexts: ({ title, description, topics }) => [title, description, ...topics],
  facets: [
    CATEGORY_FACET,
    {
      name: 'difficulty',
      label: 'Difficulty',
      allLabel: 'All Levels',
      options: LEVELS,
      getValue: ({ difficulty }) => difficulty,
    },
  ],
}

function SheetCard({ sheet }: { sheet: CheatSheetCard }): ReactNode {
  return (
    <article className="card flex flex-col gap-3">
      <div className="flex flex-wrap gap-2">
        <SheetBadges sheet={sheet} />
      </div>
      <h2 className="headline text-subheading">{sheet.title}</h2>
      <PopularityStats rating={sheet.rating} isConfirmed={sheet.figuresConfirmed} />
      <p className="text-[0.9375rem] text-muted">{sheet.description}</p>
      <Chips items={sheet.topics} maxCount={3} />
      <div className="mt-auto space-y-3">
        <SheetMetadata sheet={sheet} />
        <div className="flex flex-wrap gap-2 *:grow">
          <SheetDownloadButton sheet={sheet} />
          <Link to={sheet.path} className="button">
            Preview<span className="sr-only">: {sheet.title}</span>
          </Link>
        </div>
      </div>
    </article>
  )
}

export function CheatSheetsPage({ header, sheets, collections }: CheatSheetsData): ReactNode {
  return (
    <Page {...header} back={RESOURCES_BACK_LINK}>
      <FilteredList
        list={SHEET_LIST_CONFIG}
        items={sheets}
        renderCard={(sheet) => <SheetCard sheet={sheet} />}
      />
      <LinkCardSection {...collections} />
    </Page>
  )
}
