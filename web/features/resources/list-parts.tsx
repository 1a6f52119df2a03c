import { Star } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Facet } from '#core/search/list-filter'
import { SampleBadge } from '#web/ui/badge'

export const RESOURCES_BACK_LINK = { to: '/resources', label: 'Back to Resources' }

export const CATEGORY_FACET: Facet<{ category: string }> = {
  name: 'category',
  label: 'Category',
  allLabel: 'All Categories',
  getValue: ({ category }) => category,
}

/** Stats entered by an editor. They are labelled as samples unless `isConfirmed` is true. */
export function PopularityStats({
  rating,
  audience,
  isConfirmed,
}: {
  rating?: number
  audience?: string
  isConfirmed: boolean
}): ReactNode {
  if (rating === undefined && !audience) return null
  return (
    <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
      {rating !== undefined && (
        <span className="inline-flex items-center gap-1 font-semibold text-ink">
          <Star role="img" aria-label="Rating out of 5:" className="fill-gold text-yellow" />{' '}
          {rating.toFixed(1)}
        </span>
      )}
      {audience} {!isConfirmed && <SampleBadge label={audience ? 'Sample figures' : 'Sample rating'} />}
    </p>
  )
}
