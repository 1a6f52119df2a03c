import { Card, Flex, Stack, Tab, TabList, TabPanel, Text } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import type { AnswerStats } from '#core/features/challenge/answer-stats'
import { TOPICS } from '#schemas/features/challenge/options'
import { listOptionValues } from '#schemas/options'
import { EditLink } from '#studio/ui/edit-link'
import { MutedText } from '#studio/ui/layout'
import { ToolPage } from '#studio/ui/tool-page'
import { LeaderboardPanel } from './leaderboard-panel'
import { formatAnswerStats, useQuestionStats } from './question-stats'

const TABS = { questions: 'Questions', leaderboard: 'Leaderboard' }

/** Returns 2 for a question with no answers, so that it sorts last. */
function computeCorrectRatio({ answered, correct }: AnswerStats): number {
  return answered > 0 ? correct / answered : 2
}

function QuestionsPanel(): ReactNode {
  const { data = [], error } = useQuestionStats()
  return (
    <ToolPage
      title="How readers answer"
      intro="The questions that most people get wrong come first. Practice attempts are not counted."
      error={error}
    >
      {data
        .toSorted((a, b) => computeCorrectRatio(a) - computeCorrectRatio(b))
        .map((question) => (
          <Card key={question.id} padding={3} radius={2} border>
            <Flex gap={4} align="center" justify="space-between" wrap="wrap">
              <Stack gap={3}>
                <Text weight="semibold">
                  <EditLink id={question.id} type="assessment" title={question.title} />
                </Text>
                <MutedText>{TOPICS[question.category]}</MutedText>
              </Stack>
              <Text>{formatAnswerStats(question)}</Text>
            </Flex>
          </Card>
        ))}
    </ToolPage>
  )
}

export function ChallengeTool(): ReactNode {
  const [activeTab, setActiveTab] = useState<keyof typeof TABS>('questions')
  return (
    <>
      <Card padding={3} borderBottom>
        <TabList gap={2}>
          {listOptionValues(TABS).map((tab) => (
            <Tab
              key={tab}
              id={`${tab}-tab`}
              aria-controls="challenge-panel"
              label={TABS[tab]}
              selected={tab === activeTab}
              onClick={() => setActiveTab(tab)}
            />
          ))}
        </TabList>
      </Card>
      <TabPanel id="challenge-panel" aria-labelledby={`${activeTab}-tab`}>
        {activeTab === 'questions' ? <QuestionsPanel /> : <LeaderboardPanel />}
      </TabPanel>
    </>
  )
}
