import type { ReactNode } from 'react'
import type { CheatSheetCard } from '#core/features/resources/cheat-sheets'
import { Page } from '#web/ui/layout'
import { Chips } from '#web/ui/lists'
import { Prose } from '#web/ui/prose'
import { SheetBadges, SheetDownloadButton, SheetMetadata } from './cheat-sheet-parts'

export interface CheatSheetData {
  sheet: CheatSheetCard
  html: string
}

export function CheatSheetPage({ sheet, html }: CheatSheetData): ReactNode {
  return (
    <Page
      title={sheet.title}
      text={sheet.description}
      back={{ to: '/resources/cheat-sheets', label: 'Back to Cheat Sheets' }}
      above={<SheetBadges sheet={sheet} />}
      aside={<SheetDownloadButton sheet={sheet} />}
    >
      <div className="with-sidebar">
        <Prose html={html} className="prose-commands" />
        <div className="card space-y-3">
          <Chips title="Topics" items={sheet.topics} />
          <SheetMetadata sheet={sheet} />
        </div>
      </div>
    </Page>
  )
}
