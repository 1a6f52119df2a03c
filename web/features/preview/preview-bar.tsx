import { lazy, Suspense, type ReactNode } from 'react'
import type { PreviewMode } from '#core/features/preview/parameters'
import { useHydrated } from '#web/lib/hydrated'

// A separate chunk, which is loaded only in preview mode.
const StudioLink = lazy(() => import('./studio-link.client'))

export function PreviewBar({ mode }: { mode: PreviewMode }): ReactNode {
  const isHydrated = useHydrated()
  return (
    <aside
      aria-label="Preview"
      className="sticky bottom-0 z-40 flex flex-wrap items-center justify-between gap-x-6 gap-y-1 bg-gold px-4 py-2 text-sm font-semibold text-navy"
    >
      {mode.kind === 'shared'
        ? 'This is a private preview of a draft. It may change before it is published.'
        : 'Preview'}
      {mode.kind === 'studio' && isHydrated && (
        <Suspense>
          <StudioLink mode={mode} />
        </Suspense>
      )}
    </aside>
  )
}
