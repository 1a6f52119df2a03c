import { Box, Button, Flex, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { useCurrentUser } from 'sanity'
import type { SuppressionDay } from '#core/features/newsletter/suppressions'
import { formatCount } from '#schemas/format-number'
import { canAccessArea } from '#schemas/staff-permissions'
import { getUserRole } from '#studio/role'
import { staffApi, useStaffData } from '#studio/staff-api'
import { useConfirmDialog } from '#studio/ui/confirm-dialog'
import { formatLocalDate } from '#studio/ui/date-format'
import { MutedText, Panel } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'

const MAX_DAY_COUNT = 5

export function SuppressionList(): ReactNode {
  const { data = [] } = useStaffData(staffApi.audience.subscribers.suppressed, {})
  const canRestore = canAccessArea(getUserRole(useCurrentUser()), 'suppressions')
  const { busy, run } = useTask()
  const [dialog, showConfirmation] = useConfirmDialog()
  if (data.length === 0) return null
  const topDays = data.toSorted((a, b) => b.count - a.count).slice(0, MAX_DAY_COUNT)
  const confirmRestore = ({ day, count }: SuppressionDay): void =>
    showConfirmation({
      title: `Restore ${formatCount(count, 'subscriber')}?`,
      text: 'They will get the next issue. Nobody who unsubscribed is restored.',
      yes: 'Restore them',
      tone: 'primary',
      onYes: () =>
        run(
          () => staffApi.audience.subscribers.restore.$post({ json: { day } }),
          'They are subscribed again.',
        ),
    })
  return (
    <Panel title="Undeliverable addresses">
      <MutedText>
        These are the days on which the most subscribers were marked as undeliverable. Many on one day can
        mean that the mail server was at fault. {canRestore ? 'You' : 'An admin'} can restore them.
      </MutedText>
      {topDays.map((group) => (
        <Flex key={group.day} gap={3} align="center">
          <Box flex={1}>
            <Text>
              {formatCount(group.count, 'subscriber')} on {formatLocalDate(group.day, 'UTC')}
            </Text>
          </Box>
          {canRestore && (
            <Button text="Restore" mode="ghost" disabled={busy} onClick={() => confirmRestore(group)} />
          )}
        </Flex>
      ))}
      {dialog}
    </Panel>
  )
}
