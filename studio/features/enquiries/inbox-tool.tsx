import { Badge, Button, Card, Heading, Stack, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import type { InboxEnquiry } from '#core/features/enquiries/inbox'
import {
  ENQUIRY_STATUSES,
  EXPERIENCE_LEVELS,
  TIMELINES,
  type EnquiryStatus,
} from '#schemas/features/enquiries/options'
import { formatCount } from '#schemas/format-number'
import { INQUIRY_TYPES, listOptionValues } from '#schemas/options'
import { useErasureDialog } from '#studio/features/audience/erasure-dialog'
import { OutboxNotices } from '#studio/features/audience/outbox-notices'
import { staffApi, useStaffData } from '#studio/staff-api'
import { formatLocalDateTime } from '#studio/ui/date-format'
import { MutedText, Notice, Row } from '#studio/ui/layout'
import { Pager } from '#studio/ui/pager'
import { SingleInputForm } from '#studio/ui/single-input-form'
import { useTask } from '#studio/ui/task'
import { ToggleGroup } from '#studio/ui/toggle-group'
import { ToolPage } from '#studio/ui/tool-page'

const enquiryApi = staffApi.audience.enquiries[':id']

const STATUS_ACTION_LABELS: Record<EnquiryStatus, string> = {
  replied: 'Mark as replied',
  closed: 'Close',
  new: 'Mark as new',
}

function buildMailtoUrl({ email, subject }: InboxEnquiry): string {
  return `mailto:${email.split('@').map(encodeURIComponent).join('@')}?subject=${encodeURIComponent(`Re: ${subject}`)}`
}

function EnquiryCard({ enquiry }: { enquiry: InboxEnquiry }): ReactNode {
  const { id, status, email, phone, experience, timeline, overdue, notes } = enquiry
  const { busy, run } = useTask()
  const [dialog, confirmErasure] = useErasureDialog()
  const senderDetails = [
    `${enquiry.firstName} ${enquiry.lastName}`,
    email,
    phone,
    experience && EXPERIENCE_LEVELS[experience],
    formatLocalDateTime(enquiry.receivedAt),
  ]
  return (
    <Card as="article" padding={4} radius={2} border style={{ overflowWrap: 'anywhere' }}>
      <Stack gap={4}>
        <Row>
          {status === 'new' && (
            <Badge tone={overdue ? 'critical' : 'primary'}>
              {overdue ? 'Overdue since' : 'Reply by'} {formatLocalDateTime(enquiry.dueAt)}
            </Badge>
          )}
          <Badge>{INQUIRY_TYPES[enquiry.inquiryType]}</Badge>
          {timeline && (
            <Badge tone={timeline === 'urgent' ? 'caution' : 'default'}>{TIMELINES[timeline]}</Badge>
          )}
        </Row>
        <Heading as="h2" size={1}>
          {enquiry.subject}
        </Heading>
        <MutedText>{senderDetails.filter(Boolean).join(' · ')}</MutedText>
        <Text style={{ whiteSpace: 'pre-wrap' }}>{enquiry.message}</Text>
        {notes.map((note) => (
          <Notice key={note.id} tone="transparent">
            <strong>
              {note.author}, {formatLocalDateTime(note.writtenAt)}:
            </strong>{' '}
            {note.text}
          </Notice>
        ))}
        <SingleInputForm
          label="Note for colleagues"
          submitLabel="Add note"
          disabled={busy}
          onSubmit={(text, form) =>
            run(() => enquiryApi.notes.$post({ param: { id }, json: { text } }).then(() => form.reset()))
          }
        />
        <Row>
          <Button as="a" href={buildMailtoUrl(enquiry)} text="Reply by e-mail" tone="primary" />
          {listOptionValues(STATUS_ACTION_LABELS)
            .filter((nextStatus) => nextStatus !== status)
            .map((nextStatus) => (
              <Button
                key={nextStatus}
                text={STATUS_ACTION_LABELS[nextStatus]}
                mode="ghost"
                disabled={busy}
                onClick={() =>
                  run(
                    () => enquiryApi.status.$post({ param: { id }, json: { status: nextStatus } }),
                    `Moved to ${ENQUIRY_STATUSES[nextStatus]}.`,
                  )
                }
              />
            ))}
          <Button
            text="Erase this sender"
            mode="bleed"
            tone="critical"
            onClick={() => confirmErasure(email)}
          />
        </Row>
      </Stack>
      {dialog}
    </Card>
  )
}

export function InboxTool(): ReactNode {
  const [{ status, page }, setFilter] = useState<{ status: EnquiryStatus; page: number }>({
    status: 'new',
    page: 1,
  })
  const { data, error } = useStaffData(
    staffApi.audience.enquiries,
    { query: { status, page: String(page) } },
    15_000,
  )
  const formatTabLabel = (tabStatus: EnquiryStatus): string =>
    ENQUIRY_STATUSES[tabStatus] + (data ? ` (${data.counts[tabStatus]})` : '')
  return (
    <ToolPage
      title="Inbox"
      intro="Messages from the contact form, the most pressing first. A closed one is deleted after two years."
      error={error}
    >
      <OutboxNotices />
      <ToggleGroup
        options={{
          new: formatTabLabel('new'),
          replied: formatTabLabel('replied'),
          closed: formatTabLabel('closed'),
        }}
        value={status}
        onChange={(next) => setFilter({ status: next, page: 1 })}
      />
      {data && data.counts.overdue > 0 && (
        <Notice tone="critical">
          Past the response time that the contact page promises:{' '}
          {formatCount(data.counts.overdue, 'enquiry', 'enquiries')}.
        </Notice>
      )}
      {data?.enquiries.length === 0 && <MutedText>Nothing here.</MutedText>}
      {data?.enquiries.map((enquiry) => (
        <EnquiryCard key={enquiry.id} enquiry={enquiry} />
      ))}
      {data && <Pager {...data} onPageChange={(next) => setFilter({ status, page: next })} />}
    </ToolPage>
  )
}
