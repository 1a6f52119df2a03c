import { Box, Button, Stack, Text, TextInput } from '@sanity/ui'
import { useId, type ComponentProps, type ReactNode } from 'react'
import { Row } from './layout'

interface SingleInputFormProps extends Pick<ComponentProps<typeof TextInput>, 'type' | 'defaultValue'> {
  label: string
  submitLabel: string
  disabled?: boolean
  onSubmit(value: string, form: HTMLFormElement): void
}

/** A form with one labelled input and a submit button. */
export function SingleInputForm({
  label,
  submitLabel,
  disabled,
  onSubmit,
  ...inputProps
}: SingleInputFormProps): ReactNode {
  const id = useId()
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        // Validated here, because Sanity styles an empty `required` input as invalid.
        const value = String(new FormData(event.currentTarget).get('value'))
        if (value) onSubmit(value, event.currentTarget)
        else document.getElementById(id)?.focus()
      }}
    >
      <Stack gap={3}>
        <Text as="label" htmlFor={id} size={1} weight="medium">
          {label}
        </Text>
        <Row>
          <Box style={{ flex: '1 1 14rem' }}>
            <TextInput id={id} name="value" aria-required {...inputProps} />
          </Box>
          <Button type="submit" text={submitLabel} mode="ghost" disabled={disabled} />
        </Row>
      </Stack>
    </form>
  )
}
