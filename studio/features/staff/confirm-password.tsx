import type { ReactNode } from 'react'
import { staffApi } from '#studio/staff-api'
import { InlineForm } from '#studio/ui/inline-form'
import { Notice } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'
import { CURRENT_PASSWORD_INPUT } from './inputs'

/** Re-authenticates to temporarily allow sensitive actions, for which an open session is not sufficient. */
export function PasswordConfirmationForm({ purpose }: { purpose: string }): ReactNode {
  const { busy, run } = useTask()
  return (
    <>
      <Notice>Enter your password to {purpose}.</Notice>
      <InlineForm
        inputs={[CURRENT_PASSWORD_INPUT]}
        submitLabel="Unlock"
        busy={busy}
        onSubmit={(json) => run(() => staffApi.account.confirm.$post({ json }))}
      />
    </>
  )
}
