import { Button } from '@sanity/ui'
import type { ReactNode } from 'react'
import type { AccountOverview } from '#core/auth/sessions'
import { staffApi } from '#studio/staff-api'
import { useConfirmDialog } from '#studio/ui/confirm-dialog'
import { MutedText, Row } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'

export function TwoFactorPolicy({ account }: { account: AccountOverview }): ReactNode {
  const { isTwoFactorRequired: isRequired, hasTwoFactor, isConfirmed } = account
  const { busy, run } = useTask()
  const [dialog, openDialog] = useConfirmDialog()
  const toggleRequirement = (): void =>
    run(() => staffApi.team['two-factor'].$post({ json: { required: !isRequired } }))
  const confirmation = {
    title: 'Require two-factor sign-in?',
    text: 'Everyone without it is signed out now, and sets it up when they next sign in. They need a phone with an authenticator app.',
    yes: 'Require it',
    onYes: toggleRequirement,
  }
  return (
    <>
      <MutedText>
        {isRequired ? 'All staff must use it.' : 'Each person chooses whether to use it.'}
        {!hasTwoFactor && ' To require it, first turn it on under Account.'}
      </MutedText>
      <Row>
        <Button
          text={isRequired ? 'Let each person choose' : 'Require it of all staff'}
          mode="ghost"
          disabled={busy || !isConfirmed || !hasTwoFactor}
          onClick={isRequired ? toggleRequirement : () => openDialog(confirmation)}
        />
      </Row>
      {dialog}
    </>
  )
}
