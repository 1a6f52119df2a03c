import type { ReactNode } from 'react'
import type { Level } from '#schemas/options'

export const TONE_CLASSES = {
  red: 'text-red',
  orange: 'text-orange',
  yellow: 'text-yellow',
  green: 'text-green',
  blue: 'text-blue',
  purple: 'text-purple',
  grey: 'text-grey',
}
export type Tone = keyof typeof TONE_CLASSES

export const LEVEL_TONES: Record<Level, Tone> = { beginner: 'green', intermediate: 'yellow', advanced: 'red' }

export function Badge({ tone = 'grey', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${TONE_CLASSES[tone]}`}>{children}</span>
}

/** Labels sample content and stats that staff have not confirmed. Inherits the text colour. */
export function SampleBadge({ label = 'Sample' }: { label?: string }): ReactNode {
  return (
    <span
      title="An example, not a fact"
      className="inline-block rounded-sm border border-dashed border-current px-1.5 align-middle font-sans text-xs leading-5 font-medium tracking-normal whitespace-nowrap normal-case"
    >
      {label}
    </span>
  )
}
