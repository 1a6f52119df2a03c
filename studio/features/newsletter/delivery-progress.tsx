import { Button, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import type { IssueProgress } from '#core/features/newsletter/issues'
import { formatCount, formatNumber } from '#schemas/format-number'
import { useConfirmDialog } from '#studio/ui/confirm-dialog'
import { formatLocalDateTime } from '#studio/ui/date-format'
import { MutedText, Notice, Row } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'
import { ArchiveControls } from './archive-controls'
import { issueApi } from './issue-api'

const STATE_LABELS = {
  scheduled: 'Scheduled for',
  sending: 'Going out since',
  sent: 'Sent on',
  stopped: 'Stopped. It started on',
}

export function DeliveryProgress({ issue }: { issue: IssueProgress }): ReactNode {
  const {
    id,
    state,
    sendAt,
    pauseReason,
    hiddenAt,
    route,
    total,
    sent,
    refused: undeliverableCount,
    leftOut: skippedCount,
    waiting: pendingCount,
  } = issue
  const { busy, run } = useTask()
  const [dialog, showConfirmation] = useConfirmDialog()
  const cancelIssue = (): void => run(() => issueApi.cancel.$post({ param: { id } }))
  const confirmStop = (): void =>
    showConfirmation({
      title: 'Stop sending?',
      text: 'Those who have not had this issue yet will never get it. It cannot be started again.',
      yes: 'Stop sending',
      onYes: cancelIssue,
    })
  const otherCounts = Object.entries({
    waiting: pendingCount,
    undeliverable: undeliverableCount,
    'left out': skippedCount,
  })
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `, ${formatNumber(count)} ${name}`)

  return (
    <Stack gap={3}>
      <Text size={1} weight="medium">
        {STATE_LABELS[state]} {formatLocalDateTime(sendAt)}
        {route === 'test-mailbox' && ', to the test mailbox only'}
      </Text>
      {state === 'sending' && (
        <progress
          aria-label="Sent so far"
          value={total - pendingCount}
          max={total}
          style={{ width: '100%' }}
        />
      )}
      {state !== 'scheduled' && (
        <MutedText>
          Sent to {formatNumber(sent)} of {formatCount(total, 'subscriber')}
          {otherCounts}
          {hiddenAt && `. Removed from the archive on ${formatLocalDateTime(hiddenAt)}`}
        </MutedText>
      )}
      {pauseReason && (
        <Notice tone="critical">
          Paused, because the mail server is not taking it. Sending goes on by itself once that is put right.
          Tell whoever runs the server: {pauseReason}
        </Notice>
      )}
      <Row>
        {state === 'scheduled' && (
          <Button text="Cancel the schedule" mode="ghost" disabled={busy} onClick={cancelIssue} />
        )}
        {state === 'sending' && (
          <Button text="Stop sending" mode="ghost" tone="critical" disabled={busy} onClick={confirmStop} />
        )}
        {sent > 0 && <ArchiveControls issue={issue} />}
      </Row>
      {dialog}
    </Stack>
  )
}
