import type { ComponentProps, ReactNode } from 'react'

const OUTCOME_CLASSES = { right: 'border-green bg-green/10', wrong: 'border-red bg-red/10' }

interface Props extends Omit<ComponentProps<'input'>, 'children'> {
  outcome?: keyof typeof OUTCOME_CLASSES
  children: ReactNode
}

/** A radio button or checkbox with a large click target. */
export function Choice({ outcome, children, type = 'radio', ...inputProps }: Props): ReactNode {
  const colorClasses = outcome
    ? OUTCOME_CLASSES[outcome]
    : 'bg-card has-checked:border-brand has-checked:bg-brand/8'
  return (
    <label
      className={`flex min-h-11 items-start gap-3 rounded-md border px-4 py-3 has-enabled:cursor-pointer ${colorClasses}`}
    >
      <input type={type} {...inputProps} className="mt-0.5 size-5 shrink-0 accent-brand" />
      <span className="grow">{children}</span>
    </label>
  )
}
