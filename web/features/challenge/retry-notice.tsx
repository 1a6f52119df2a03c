import type { ReactNode } from 'react'

export function RetryNotice({ text, onRetry }: { text: string; onRetry(): void }): ReactNode {
  return (
    <div
      role="alert"
      className="flex flex-wrap items-center justify-between gap-3 rounded-r-md border-l-4 border-red bg-red/10 px-4 py-3"
    >
      <p className="font-semibold">{text}</p>
      <button onClick={onRetry} className="button needs-script">
        Load Again
      </button>
    </div>
  )
}
