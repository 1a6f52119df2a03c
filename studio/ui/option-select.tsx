import { Select } from '@sanity/ui'
import type { ComponentProps, ReactNode } from 'react'
import type { Options } from '#schemas/options'

export function OptionSelect({
  options,
  ...selectProps
}: ComponentProps<typeof Select> & { options: Options }): ReactNode {
  return (
    <Select {...selectProps}>
      {Object.entries(options).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  )
}
