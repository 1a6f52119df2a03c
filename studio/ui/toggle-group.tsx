import { Button } from '@sanity/ui'
import type { ReactNode } from 'react'
import { listOptionValues } from '#schemas/options'
import { Row } from './layout'

interface ToggleGroupProps<Value extends string> {
  options: Record<Value, string>
  value: Value
  onChange(value: NoInfer<Value>): void
}

/** A group of mutually exclusive toggle buttons. */
export function ToggleGroup<Value extends string>({
  options,
  value,
  onChange,
}: ToggleGroupProps<Value>): ReactNode {
  return (
    <Row>
      {listOptionValues(options).map((option) => (
        <Button
          key={option}
          text={options[option]}
          mode={option === value ? 'default' : 'ghost'}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        />
      ))}
    </Row>
  )
}
