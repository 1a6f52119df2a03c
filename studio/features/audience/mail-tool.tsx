import { Button, Card, Dialog, Stack, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import type { TestMailSummary } from '#core/email/test-mailbox'
import { staffApi, useStaffData } from '#studio/staff-api'
import { formatLocalDateTime } from '#studio/ui/date-format'
import { MutedText, Notice, Panel, Row } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'
import { ToolPage } from '#studio/ui/tool-page'
import { EmailPreview } from './email-preview'
import { OutboxNotices } from './outbox-notices'

const mailboxApi = staffApi.audience.mail['test-mailbox']

function TestMailView({ id }: { id: string }): ReactNode {
  const { data: mail, error } = useStaffData(mailboxApi[':id'], { param: { id } })
  if (!mail) return error && <Notice>{error}</Notice>
  return (
    <Stack padding={4} gap={4}>
      <MutedText>
        To {mail.recipient || "the site's own address"}
        {mail.replyTo && `. Replies go to ${mail.replyTo}`}
      </MutedText>
      {mail.attachment && (
        <Row>
          <Button
            as="a"
            mode="ghost"
            text={`Download ${mail.attachmentName}`}
            download={mail.attachmentName}
            href={`data:application/octet-stream;base64,${mail.attachment}`}
          />
        </Row>
      )}
      <EmailPreview {...mail} />
    </Stack>
  )
}

export function MailTool(): ReactNode {
  const { data: mails = [], error } = useStaffData(mailboxApi, {}, 2_000)
  const [selectedMail, setSelectedMail] = useState<TestMailSummary>()
  const { busy, run } = useTask()
  return (
    <ToolPage
      title="Mail"
      intro="Mail waits in the outbox until it has gone. If it cannot go, it is tried again for three days."
      error={error}
    >
      <OutboxNotices showsMessageCount />
      {mails.length > 0 && (
        <Panel title="Test mailbox">
          <Stack gap={1}>
            {mails.map((mail) => (
              <Card key={mail.id} as="button" padding={3} radius={2} onClick={() => setSelectedMail(mail)}>
                <Stack gap={3}>
                  <Text weight="medium">{mail.subject}</Text>
                  <MutedText>
                    {[mail.recipient, formatLocalDateTime(mail.receivedAt)].filter(Boolean).join(' · ')}
                  </MutedText>
                </Stack>
              </Card>
            ))}
          </Stack>
          <Row>
            <Button
              text="Empty the test mailbox"
              mode="ghost"
              disabled={busy}
              onClick={() => run(() => mailboxApi.empty.$post())}
            />
          </Row>
        </Panel>
      )}
      {selectedMail && (
        <Dialog
          id="test-mail"
          header={selectedMail.subject}
          width={2}
          zOffset={1_000}
          onClose={() => setSelectedMail(undefined)}
        >
          <TestMailView id={selectedMail.id} />
        </Dialog>
      )}
    </ToolPage>
  )
}
