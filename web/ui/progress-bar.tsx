import type { ReactNode } from 'react'

interface Props {
  label: string
  value: number
  max?: number
  /** The formatted value, such as "40%" or "3/5". */
  text: string
}

export function ProgressBar({ label, value, max = 100, text }: Props): ReactNode {
  const clampedValue = Math.min(value, max)
  return (
    <div>
      <p className="mb-1.5 flex justify-between gap-4 text-sm">
        <span className="font-medium">{label}</span> <span className="font-bold tabular-nums">{text}</span>
      </p>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={clampedValue}
        aria-valuemax={max}
        aria-valuetext={text}
        className="h-2 overflow-hidden rounded-full bg-line"
      >
        <div
          className="h-full bg-brand transition-[width]"
          style={{ width: `${max > 0 ? (100 * clampedValue) / max : 0}%` }}
        />
      </div>
    </div>
  )
}
