import { Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { EditLink, type LinkedDocument } from './edit-link'
import { MutedText } from './layout'

interface Props<Item> {
  documents: Item[] | 'failed' | undefined
  emptyMessage: string
  getCaption(document: Item): string
}

/** A list of document links, each with a caption. */
export function DocumentList<Item extends LinkedDocument>({
  documents,
  emptyMessage,
  getCaption,
}: Props<Item>): ReactNode {
  if (documents === 'failed') return <MutedText>This list could not be loaded. Trying again…</MutedText>
  if (documents?.length === 0) return <MutedText>{emptyMessage}</MutedText>
  return documents?.map((document) => (
    <Stack key={document.id} gap={2}>
      <Text weight="medium">
        <EditLink {...document} />
      </Text>
      <MutedText>{getCaption(document)}</MutedText>
    </Stack>
  ))
}
