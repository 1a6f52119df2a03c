import { Code } from '@sanity/ui'
import { parseResponse, type InferResponseType } from 'hono/client'
import { useState, type ReactNode } from 'react'
import type { AccountOverview } from '#core/auth/sessions'
import { staffApi, useStaffData } from '#studio/staff-api'
import { CopyField } from '#studio/ui/copy-field'
import { InlineForm } from '#studio/ui/inline-form'
import { MutedText, Notice, Panel } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'
import { ToolPage } from '#studio/ui/tool-page'
import { CURRENT_PASSWORD_INPUT, NEW_PASSWORD_INPUT, TOTP_CODE_INPUT } from './inputs'
import { OtherSessions } from './other-sessions'

const twoFactorApi = staffApi.account['two-factor']

/** The two-factor setup state: awaiting confirmation, or just completed. */
type SetupStage = InferResponseType<typeof twoFactorApi.$post | typeof twoFactorApi.confirm.$post>

function TwoFactorSettings({ account }: { account: AccountOverview }): ReactNode {
  const { hasTwoFactor: isEnabled, isTwoFactorRequired } = account
  const [stage, setStage] = useState<SetupStage>()
  const { busy, run } = useTask()

  if (stage && 'recoveryCodes' in stage) {
    return (
      <>
        <Notice tone="positive">
          Two-factor sign-in is on. Print these recovery codes or keep them in your password manager. Each
          signs you in once without your phone, and they are not shown again.
        </Notice>
        <Code size={1}>{stage.recoveryCodes.join('\n')}</Code>
      </>
    )
  }
  if (stage && 'qrCode' in stage) {
    return (
      <>
        <MutedText>Scan this with an authenticator app on your phone.</MutedText>
        <img src={stage.qrCode} alt="QR code" width={220} height={220} />
        <CopyField label="Or type this key into the app" value={stage.secret} />
        <InlineForm
          key="code"
          inputs={[TOTP_CODE_INPUT]}
          submitLabel="Turn on"
          busy={busy}
          onSubmit={(json) => run(() => parseResponse(twoFactorApi.confirm.$post({ json })).then(setStage))}
        />
      </>
    )
  }
  return (
    <>
      <MutedText>
        {isEnabled
          ? 'It is on. Signing in needs a code from your phone.'
          : 'It is off. With it, a stolen password alone cannot open your account.'}
        {isTwoFactorRequired &&
          ' This site requires it, so turn it off only to move to a new phone. You then sign in and set it up again.'}
      </MutedText>
      {isEnabled ? (
        <InlineForm
          key="off"
          inputs={[
            CURRENT_PASSWORD_INPUT,
            { ...TOTP_CODE_INPUT, label: 'A code from the app, or a recovery code' },
          ]}
          submitLabel="Turn off"
          busy={busy}
          onSubmit={(json) => run(() => twoFactorApi.off.$post({ json }))}
        />
      ) : (
        <InlineForm
          key="setup"
          inputs={[CURRENT_PASSWORD_INPUT]}
          submitLabel="Set up"
          busy={busy}
          onSubmit={(json) => run(() => parseResponse(twoFactorApi.$post({ json })).then(setStage))}
        />
      )}
    </>
  )
}

export function AccountTool(): ReactNode {
  const { data, error } = useStaffData(staffApi.account, {})
  const { busy, run } = useTask()
  const changePassword = (
    json: Record<'currentPassword' | 'password', string>,
    form: HTMLFormElement,
  ): void =>
    run(
      () => staffApi.account.password.$post({ json }).then(() => form.reset()),
      'Password changed. Your other sign-ins have ended.',
    )
  return (
    <ToolPage
      title="Your account"
      intro="Your password, two-factor sign-in, and where you are signed in."
      error={error}
    >
      <Panel title="Two-factor sign-in">{data && <TwoFactorSettings account={data} />}</Panel>
      <Panel title="Change your password">
        <InlineForm
          inputs={[CURRENT_PASSWORD_INPUT, NEW_PASSWORD_INPUT]}
          submitLabel="Change password"
          busy={busy}
          onSubmit={changePassword}
        />
      </Panel>
      <Panel title="Your other sign-ins">{data && <OtherSessions account={data} />}</Panel>
    </ToolPage>
  )
}
