import { Card, Flex, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { formatNumber } from '#schemas/format-number'
import { ToolPage } from '#studio/ui/tool-page'
import { formatAnswerStats, useQuestionStats } from './question-stats'

export function QuestionResults({ documentId }: { documentId: string }): ReactNode {
  const { data, error } = useQuestionStats()
  const stats = data?.find(({ id }) => id === documentId)
  return (
    <ToolPage
      title={stats ? formatAnswerStats(stats) : 'Results'}
      intro={
        data && !stats
          ? 'Results appear once this question is published.'
          : 'Each player’s first attempt of the week counts, as it was graded at the time.'
      }
      error={error}
    >
      {stats?.options.map(({ key, text, correct, chosen }) => (
        <Card key={key} tone={correct ? 'positive' : 'default'} padding={3} radius={2} border>
          <Flex gap={4} justify="space-between" wrap="wrap">
            <Text>{correct ? `✓ ${text}` : text}</Text>
            <Text weight="semibold">{`Chosen by ${formatNumber(chosen)}`}</Text>
          </Flex>
        </Card>
      ))}
    </ToolPage>
  )
}
