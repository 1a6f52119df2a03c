import { RefreshCw } from 'lucide-react'
import type { ReactNode } from 'react'
import type { PollingState } from '#web/lib/page-data'

interface RefreshButtonProps {
  label: string
  polls: Pick<PollingState<unknown>, 'refresh' | 'refreshing'>[]
  onRefreshed?(): void
}

export function RefreshButton({ label, polls, onRefreshed }: RefreshButtonProps): ReactNode {
  return (
    <button
      onClick={() => void Promise.all(polls.map(({ refresh }) => refresh())).then(onRefreshed)}
      className="button needs-script bg-card"
    >
      <RefreshCw className={polls.some(({ refreshing }) => refreshing) ? 'animate-spin' : ''} /> {label}
    </button>
  )
}

/** Reports that polling has failed. The live region is always rendered, so that screen readers announce the change. */
export function StaleNotice({ isStale }: { isStale: boolean }): ReactNode {
  return (
    <p
      role="status"
      className={
        isStale
          ? 'fixed inset-x-0 bottom-0 z-40 m-0 bg-gold px-4 py-2.5 text-center text-sm font-semibold text-navy'
          : 'sr-only'
      }
    >
      {isStale && 'Could not reach the site for updates. This is what we had last, and we will keep trying.'}
    </p>
  )
}
