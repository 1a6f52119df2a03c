import type { ReactNode } from 'react'
import type { FormFailure } from '#web/lib/form.server'
import { TextField } from '#web/ui/field'
import type { CodeStep, RecoveryCodesStep } from './log-in.server'
import { StaffCard, StaffForm } from './staff-form'

interface Props {
  failure?: FormFailure
}

export function PasswordForm({ text, failure }: Props & { text: string }): ReactNode {
  return (
    <StaffForm title="Sign in to the Studio" text={text} submitLabel="Sign in" failure={failure}>
      <TextField name="email" label="Email" type="email" autoComplete="username" required failure={failure} />
      <TextField
        name="password"
        label="Password"
        type="password"
        autoComplete="current-password"
        required
        failure={failure}
      />
    </StaffForm>
  )
}

export function CodeForm({ ticket: token, setUp, failure }: CodeStep): ReactNode {
  return (
    <StaffForm
      title={setUp ? 'Set up two-factor sign-in' : 'One more step'}
      text={
        setUp
          ? 'This site requires it. Scan the picture with an authenticator app on your phone, then enter the six digits that the app shows.'
          : 'Enter the six digits from your authenticator app, or one of your recovery codes.'
      }
      submitLabel="Sign in"
      failure={failure}
    >
      <input type="hidden" name="ticket" value={token} />
      {setUp && (
        <>
          <img src={setUp.qrCode} alt="QR code" width={220} height={220} />
          <p>
            Or type this key into the app: <code className="block text-sm break-all">{setUp.secret}</code>
          </p>
        </>
      )}
      <TextField name="code" label="Code" autoComplete="one-time-code" required failure={failure} />
    </StaffForm>
  )
}

export function RecoveryCodes({ recoveryCodes, next: nextPath }: RecoveryCodesStep): ReactNode {
  return (
    <StaffCard
      title="Keep your recovery codes"
      text="Print them or put them in your password manager. Each signs you in once without your phone, and they are not shown again."
    >
      <ul className="space-y-1 font-mono text-xs sm:text-base">
        {recoveryCodes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <a href={nextPath} className="button button-primary w-full">
        Open the Studio
      </a>
    </StaffCard>
  )
}

export function NewPasswordField({ failure }: Props): ReactNode {
  return (
    <TextField
      name="password"
      label="Password"
      hint="At least 12 characters."
      type="password"
      autoComplete="new-password"
      minLength={12}
      required
      failure={failure}
    />
  )
}
