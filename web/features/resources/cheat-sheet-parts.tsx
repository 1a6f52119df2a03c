import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import type { CheatSheetCard } from '#core/features/resources/cheat-sheets'
import { formatCount } from '#schemas/format-number'
import { LEVELS } from '#schemas/options'
import { Badge, LEVEL_TONES } from '#web/ui/badge'
import { MetadataList } from '#web/ui/lists'
import { Time } from '#web/ui/time'

interface Props {
  sheet: CheatSheetCard
}

export function SheetBadges({ sheet: { difficulty, category } }: Props): ReactNode {
  return (
    <>
      <Badge tone={LEVEL_TONES[difficulty]}>{LEVELS[difficulty]}</Badge>
      <Badge>{category}</Badge>
      <Badge tone="blue">PDF</Badge>
    </>
  )
}

export function SheetMetadata({ sheet: { author, updatedAt, pages, downloads } }: Props): ReactNode {
  const fileSummary = [
    pages && formatCount(pages, 'page'),
    downloads !== undefined && formatCount(downloads, 'download'),
  ]
    .filter(Boolean)
    .join(' · ')
  return <MetadataList metadata={{ Author: author, Updated: <Time iso={updatedAt} />, File: fileSummary }} />
}

export function SheetDownloadButton({ sheet: { path, title } }: Props): ReactNode {
  return (
    <a href={`${path}/download.pdf`} rel="nofollow" className="button button-primary">
      <Download /> Download PDF<span className="sr-only">: {title}</span>
    </a>
  )
}
