import type { ReactNode } from 'react'
import { SingleInputForm } from './single-input-form'
import { useTask } from './task'

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const { run } = useTask()
  return (
    <SingleInputForm
      key={value}
      label={label}
      defaultValue={value}
      submitLabel="Copy"
      onSubmit={() => run(async () => navigator.clipboard.writeText(value), 'Copied')}
    />
  )
}
