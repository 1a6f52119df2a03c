import { Button } from '@sanity/ui'
import type { ReactNode } from 'react'
import { formatNumber } from '#schemas/format-number'
import { MutedText, Row } from './layout'

export function Pager({
  page,
  pages: pageCount,
  onPageChange,
}: {
  page: number
  pages: number
  onPageChange(page: number): void
}): ReactNode {
  if (pageCount < 2) return null
  return (
    <Row>
      <Button text="Previous" mode="ghost" disabled={page <= 1} onClick={() => onPageChange(page - 1)} />
      <MutedText>
        Page {formatNumber(page)} of {formatNumber(pageCount)}
      </MutedText>
      <Button text="Next" mode="ghost" disabled={page >= pageCount} onClick={() => onPageChange(page + 1)} />
    </Row>
  )
}
