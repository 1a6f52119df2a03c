import { Button, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { useCurrentUser } from 'sanity'
import { Link } from 'sanity/router'
import { formatLocalDateTime } from '#schemas/objects/publication'
import { canAccessArea } from '#schemas/staff-permissions'
import { getUserRole } from '#studio/role'
import { staffApi, useStaffData } from '#studio/staff-api'
import { useConfirmDialog } from '#studio/ui/confirm-dialog'
import { MutedText, Notice, Panel, Row } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'

function NewsletterHoldPanel({ listDate }: { listDate: string }): ReactNode {
  const canConfirm = canAccessArea(getUserRole(useCurrentUser()), 'backups')
  const { busy, run } = useTask()
  const [dialog, showConfirmation] = useConfirmDialog()
  const confirmation = {
    title: 'Is the subscriber list right?',
    text: 'Newsletters can then go to everyone on it. Nothing is sent until someone sends it.',
    yes: 'Yes, allow newsletters',
    onYes: () => run(() => staffApi.recovery['confirm-list'].$post(), 'Newsletters can be sent again'),
  }
  return (
    <Panel title="Newsletters are on hold">
      <Notice tone="critical">
        The subscriber list came from a backup of {formatLocalDateTime(listDate)}. Anyone who unsubscribed or
        was erased after that is back on it.
      </Notice>
      <Text size={1}>
        Look for such requests in your own mailbox and at your mail provider, and unsubscribe or erase those
        people again. {canConfirm ? 'Then confirm the list.' : 'Then ask an admin to confirm the list.'}
      </Text>
      <Row>
        <Button as={Link} href="/studio/audience" text="Open the list" mode="ghost" />
        {canConfirm && (
          <Button
            text="Confirm the list"
            tone="primary"
            disabled={busy}
            onClick={() => showConfirmation(confirmation)}
          />
        )}
      </Row>
      {dialog}
    </Panel>
  )
}

function BackupProblemsPanel({ problems }: { problems: string[] }): ReactNode {
  return (
    <Panel title="The daily backup is failing">
      {problems.map((problem) => (
        <Notice key={problem} tone="critical">
          <span style={{ overflowWrap: 'anywhere' }}>{problem}</span>
        </Notice>
      ))}
      <MutedText>Pass this on to whoever runs the server. The site tries again every hour.</MutedText>
    </Panel>
  )
}

/** Renders nothing while backups work and newsletters are not held. */
export function RecoveryPanels(): ReactNode {
  const { data } = useStaffData(staffApi.recovery, {}, 60_000)
  if (!data) return null
  return (
    <>
      {data.unconfirmedListDate && <NewsletterHoldPanel listDate={data.unconfirmedListDate} />}
      {data.backupProblems.length > 0 && <BackupProblemsPanel problems={data.backupProblems} />}
    </>
  )
}
