import { Box, Button, Card, Flex, Heading, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { LEADERBOARDS } from '#schemas/features/challenge/options'
import { formatCount } from '#schemas/format-number'
import { listOptionValues } from '#schemas/options'
import { staffApi, useStaffData } from '#studio/staff-api'
import { useTask } from '#studio/ui/task'
import { ToolPage } from '#studio/ui/tool-page'

const LIST_TITLES = { ...LEADERBOARDS, removed: 'Removed' }
const REMOVE_ACTION = { text: 'Remove', method: '$delete', tone: 'critical' } as const
const RESTORE_ACTION = { text: 'Restore', method: '$put', tone: 'default' } as const

export function LeaderboardPanel(): ReactNode {
  const { data, error } = useStaffData(staffApi.challenge.leaderboard, {})
  const { run } = useTask()

  return (
    <ToolPage
      title="Leaderboard"
      intro="Removing a player takes them off both boards until you restore them. They keep their own progress."
      error={error}
    >
      {data &&
        listOptionValues(LIST_TITLES).map((list) => {
          const { text, method, tone } = list === 'removed' ? RESTORE_ACTION : REMOVE_ACTION
          return (
            <Stack key={list} as="section" aria-label={LIST_TITLES[list]} gap={3} marginTop={3}>
              <Heading as="h2" size={1}>
                {LIST_TITLES[list]}
              </Heading>
              {data[list].length === 0 && <Text muted>Nobody.</Text>}
              {data[list].map((player) => (
                <Card key={player.id} padding={2} paddingLeft={3} radius={2} border>
                  <Flex gap={4} align="center">
                    <Box flex={1}>
                      <Text>{'rank' in player ? `${player.rank}. ${player.nickname}` : player.nickname}</Text>
                    </Box>
                    <Text>{formatCount(player.score, 'point')}</Text>
                    <Button
                      text={text}
                      aria-label={`${text} ${player.nickname}`}
                      tone={tone}
                      mode="ghost"
                      onClick={() =>
                        run(() => staffApi.challenge.leaderboard[':id'][method]({ param: { id: player.id } }))
                      }
                    />
                  </Flex>
                </Card>
              ))}
            </Stack>
          )
        })}
    </ToolPage>
  )
}
