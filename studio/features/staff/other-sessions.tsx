import { Button, Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import type { AccountOverview } from '#core/auth/sessions'
import { staffApi } from '#studio/staff-api'
import { formatLocalDate, formatLocalDateTime } from '#studio/ui/date-format'
import { MutedText, Row } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'
import { PasswordConfirmationForm } from './confirm-password'

export function OtherSessions({ account }: { account: AccountOverview }): ReactNode {
  const { otherSessions, isConfirmed } = account
  const { busy, run } = useTask()
  const renderSignOutButton = (text: string, sendRequest: () => Promise<unknown>): ReactNode => (
    <Button
      text={text}
      mode="ghost"
      disabled={busy || !isConfirmed}
      onClick={() => run(sendRequest, 'Signed out')}
    />
  )
  if (otherSessions.length === 0) return <MutedText>You are signed in only here.</MutedText>
  return (
    <>
      <MutedText>If you do not know one of these, change your password. That ends them all.</MutedText>
      {!isConfirmed && <PasswordConfirmationForm purpose="sign out elsewhere" />}
      {otherSessions.map(({ id, browser, startedAt, lastUsedAt }) => (
        <Flex key={id} role="group" aria-label={browser} gap={3} align="center">
          <Stack gap={3} flex={1}>
            <Text weight="medium">{browser || 'An unknown browser'}</Text>
            <MutedText>
              Since {formatLocalDateTime(startedAt)}. Last used on {formatLocalDate(lastUsedAt)}.
            </MutedText>
          </Stack>
          {renderSignOutButton('Sign out', () => staffApi.account.sessions[':id'].$delete({ param: { id } }))}
        </Flex>
      ))}
      {otherSessions.length > 1 && (
        <Row>{renderSignOutButton('Sign out of all these', () => staffApi.account.sessions.$delete())}</Row>
      )}
    </>
  )
}
