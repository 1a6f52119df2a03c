import type { ReactNode } from 'react'
import { createMetaFunction } from '#web/lib/meta'
import { usePageData } from '#web/lib/page-data'
import { Page } from '#web/ui/layout'
import { Prose } from '#web/ui/prose'
import { Time } from '#web/ui/time'

export interface LegalData {
  title: string
  reviewed: boolean
  html: string
  updatedAt?: string
}

export const legalMeta = createMetaFunction<() => LegalData>(({ title }) => ({ title }))

export function LegalPage(): ReactNode {
  const { title, reviewed, html, updatedAt } = usePageData<() => LegalData>()
  const updatedNotice = updatedAt && (
    <p>
      Last updated <Time iso={updatedAt} />
    </p>
  )
  return (
    <Page title={title} above={updatedNotice}>
      <div className="max-w-[44rem] space-y-8">
        {!reviewed && (
          <p role="note" className="rounded-r-lg border-l-4 border-orange bg-orange/8 px-5 py-4">
            This is a starting text that describes the software behind this site. The site’s owner must review
            it before relying on it.
          </p>
        )}
        <Prose html={html} />
      </div>
    </Page>
  )
}
