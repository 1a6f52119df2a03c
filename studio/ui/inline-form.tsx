import { Button, Flex, Stack, Text, TextInput } from '@sanity/ui'
import { useId, type ReactNode } from 'react'
import type { Options } from '#schemas/options'
import { OptionSelect } from './option-select'

export interface InputConfig<Name extends string> {
  name: Name
  label: string
  type?: 'text' | 'email' | 'password'
  autoComplete?: string
  options?: Options
}

interface Props<Name extends string> {
  inputs: InputConfig<Name>[]
  submitLabel: string
  busy: boolean
  onSubmit(values: Record<Name, string>, form: HTMLFormElement): void
}

/** A row of inputs with a submit button. */
export function InlineForm<Name extends string>({
  inputs,
  submitLabel,
  busy,
  onSubmit,
}: Props<Name>): ReactNode {
  const id = useId()
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        const values = Object.fromEntries(new FormData(event.currentTarget))
        onSubmit(values as Record<Name, string>, event.currentTarget)
      }}
    >
      <Flex gap={3} wrap="wrap" align="flex-end">
        {inputs.map(({ label, options, ...input }) => (
          <Stack key={input.name} gap={3} style={{ flex: '1 1 12rem', maxWidth: '24rem' }}>
            <Text as="label" htmlFor={id + input.name} size={1} weight="medium">
              {label}
            </Text>
            {options ? (
              <OptionSelect options={options} id={id + input.name} name={input.name} />
            ) : (
              <TextInput id={id + input.name} aria-required {...input} />
            )}
          </Stack>
        ))}
        <Button type="submit" text={submitLabel} tone="primary" disabled={busy} />
      </Flex>
    </form>
  )
}
