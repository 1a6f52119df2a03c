import { CloseIcon } from '@sanity/icons'
import { Button, Card, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'

interface Props {
  title: string
  onClose(): void
  children: ReactNode
}

/** The layout of an inspector panel next to a document's form. */
export function SidePanel({ title, onClose, children }: Props): ReactNode {
  return (
    <Card as="aside" aria-label={title} height="fill" overflow="auto" padding={3} sizing="border">
      <Stack gap={4}>
        <Flex align="center" justify="space-between">
          <Text weight="semibold">{title}</Text>
          <Button icon={CloseIcon} aria-label="Close" mode="bleed" onClick={onClose} />
        </Flex>
        {children}
      </Stack>
    </Card>
  )
}
