import { Button, Dialog, Flex, Stack, Text } from '@sanity/ui'
import { useId, useState, type ReactNode } from 'react'

interface ConfirmDialogOptions {
  title: string
  text: string
  /** The label of the confirm button. */
  yes: string
  tone?: 'critical' | 'primary'
  onYes(): void
}

/** Confirms an irreversible action. Returns the dialog to render and the function that opens it. */
export function useConfirmDialog(): [ReactNode, (options: ConfirmDialogOptions) => void] {
  const id = useId()
  const [options, setOptions] = useState<ConfirmDialogOptions>()
  const closeDialog = (): void => setOptions(undefined)
  const dialog = options && (
    <Dialog id={id} header={options.title} onClose={closeDialog} width={1} zOffset={1_000}>
      <Stack padding={4} gap={5}>
        <Text>{options.text}</Text>
        <Flex gap={2} justify="flex-end" wrap="wrap">
          <Button text="Cancel" mode="ghost" onClick={closeDialog} />
          <Button
            text={options.yes}
            tone={options.tone ?? 'critical'}
            onClick={() => {
              closeDialog()
              options.onYes()
            }}
          />
        </Flex>
      </Stack>
    </Dialog>
  )
  return [dialog, setOptions]
}
