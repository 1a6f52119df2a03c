import { Button, Flex, Heading, Stack } from '@sanity/ui'
import { parseResponse } from 'hono/client'
import { useState, type ReactNode } from 'react'
import { formatLocalDateTime } from '#schemas/objects/publication'
import { staffApi, useStaffData } from '#studio/staff-api'
import { CopyField } from '#studio/ui/copy-field'
import { MutedText } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'

const linksApi = staffApi['share-links'][':document']

export function ShareLinks({ documentId }: { documentId: string }): ReactNode {
  const param = { document: documentId }
  const { data: links = [] } = useStaffData(linksApi, { param })
  const [createdLink, setCreatedLink] = useState<string>()
  const { busy, run } = useTask()
  const createLink = async (): Promise<void> =>
    setCreatedLink((await parseResponse(linksApi.$post({ param }))).link)
  const revokeLink = (id: string): Promise<void> =>
    linksApi[':id'].$delete({ param: { ...param, id } }).then(() => setCreatedLink(undefined))
  return (
    <Stack gap={4} paddingTop={2}>
      <Heading as="h3" size={0}>
        Show this draft to someone
      </Heading>
      <MutedText>Anyone with the link can read this one draft for 14 days, with no account.</MutedText>
      <Button text="Make a preview link" mode="ghost" disabled={busy} onClick={() => run(createLink)} />
      {createdLink && <CopyField label="Preview link. It is shown only this once." value={createdLink} />}
      {links.map(({ id, madeBy: createdBy, expiresAt }) => (
        <Flex key={id} align="center" justify="space-between" gap={2}>
          <MutedText>{`By ${createdBy}, until ${formatLocalDateTime(expiresAt)}`}</MutedText>
          <Button
            text="Withdraw"
            tone="critical"
            mode="bleed"
            onClick={() => run(() => revokeLink(id), 'Link withdrawn')}
          />
        </Flex>
      ))}
    </Stack>
  )
}
