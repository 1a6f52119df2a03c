import type { InputConfig } from '#studio/ui/inline-form'

export const CURRENT_PASSWORD_INPUT: InputConfig<'currentPassword'> = {
  name: 'currentPassword',
  label: 'Your password',
  type: 'password',
  autoComplete: 'current-password',
}
export const NEW_PASSWORD_INPUT: InputConfig<'password'> = {
  name: 'password',
  label: 'New password, 12 characters or more',
  type: 'password',
  autoComplete: 'new-password',
}
export const TOTP_CODE_INPUT: InputConfig<'code'> = {
  name: 'code',
  label: 'The six digits that the app shows',
  autoComplete: 'one-time-code',
}
