import { Button } from '@sanity/ui'
import type { ReactNode } from 'react'
import { formatCount } from '#schemas/format-number'
import { staffApi, useStaffData } from '#studio/staff-api'
import { useConfirmDialog } from '#studio/ui/confirm-dialog'
import { Notice, Row } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'
import { MailModeNotice } from './mail-mode-notice'

function resolveHeldMail(verdict: 'send' | 'discard'): Promise<unknown> {
  return staffApi.audience.mail.held[':verdict{(?:send|discard)}'].$post({ param: { verdict } })
}

/** Shows what blocks email delivery. With `showsMessageCount`, also shows the outbox size when nothing does. */
export function OutboxNotices({ showsMessageCount = false }: { showsMessageCount?: boolean }): ReactNode {
  const { data } = useStaffData(staffApi.audience.mail, {}, 5_000)
  const { busy, run } = useTask()
  const [dialog, showConfirmation] = useConfirmDialog()
  if (!data) return null
  const { mailMode, waiting: pendingCount, held: heldCount, pauseReason, problems } = data
  const confirmDiscard = (): void =>
    showConfirmation({
      title: 'Discard the held mail?',
      text: `${formatCount(heldCount, 'message')} will never be sent.`,
      yes: 'Discard',
      onYes: () => run(() => resolveHeldMail('discard')),
    })
  return (
    <>
      <MailModeNotice mode={mailMode} />
      {showsMessageCount && (
        <Notice tone={pendingCount + heldCount > 0 ? 'default' : 'positive'}>
          {formatCount(pendingCount + heldCount, 'message')} in the outbox.
        </Notice>
      )}
      {pauseReason && (
        <Notice tone="critical">The newsletter is paused until the mail server takes it again.</Notice>
      )}
      {problems.map(({ problem, count }) => (
        <Notice key={problem} tone="critical">
          {formatCount(count, 'message')} could not go at the last try: {problem}
        </Notice>
      ))}
      {problems.length > 0 && pendingCount > 0 && !pauseReason && (
        <Row>
          <Button
            text="Try again now"
            mode="ghost"
            disabled={busy}
            onClick={() => run(() => staffApi.audience.mail.retry.$post(), 'The mail is being tried again.')}
          />
        </Row>
      )}
      {heldCount > 0 && (
        <>
          <Notice>
            Held for your decision: {formatCount(heldCount, 'message')}. Mail is held when it is over three
            days old, or may have arrived already.
          </Notice>
          <Row>
            <Button
              text="Send the held mail"
              tone="primary"
              disabled={busy || mailMode === 'unset'}
              onClick={() => run(() => resolveHeldMail('send'))}
            />
            <Button
              text="Discard the held mail"
              tone="critical"
              mode="ghost"
              disabled={busy}
              onClick={confirmDiscard}
            />
          </Row>
        </>
      )}
      {dialog}
    </>
  )
}
