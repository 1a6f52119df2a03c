import { Button, Card, Stack, Text } from '@sanity/ui'
import { parseResponse } from 'hono/client'
import { useState, type ReactNode } from 'react'
import { useRouter } from 'sanity/router'
import { ISSUE_PAGE_SIZE } from '#schemas/features/newsletter/options'
import { OutboxNotices } from '#studio/features/audience/outbox-notices'
import { staffApi, useStaffData } from '#studio/staff-api'
import { EditLink } from '#studio/ui/edit-link'
import { MutedText, Row } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'
import { ToolPage } from '#studio/ui/tool-page'
import { DeliveryProgress } from './delivery-progress'

const ISSUE_TYPE = 'newsletterIssue'

export function NewsletterTool(): ReactNode {
  const [page, setPage] = useState(1)
  const { data: issues, error } = useStaffData(
    staffApi.audience.issues,
    { query: { page: String(page) } },
    2_000,
  )
  const { navigateIntent } = useRouter()
  const { busy, run } = useTask()
  async function createWeeklyDraft(): Promise<void> {
    const { id } = await parseResponse(staffApi.audience.issues['from-this-week'].$post())
    navigateIntent('edit', { id, type: ISSUE_TYPE })
  }
  return (
    <ToolPage
      title="Newsletter"
      intro='Start an issue, add your own words, then open its "Preview and send" tab. Your drafts are under Content, in Newsletter issues.'
      error={error}
    >
      <OutboxNotices />
      <Row>
        <Button
          text="Draft from this week's articles"
          tone="primary"
          disabled={busy}
          onClick={() => run(createWeeklyDraft)}
        />
        <Button
          text="Start an empty issue"
          mode="ghost"
          onClick={() => navigateIntent('create', { type: ISSUE_TYPE })}
        />
      </Row>
      {issues?.length === 0 && page === 1 && <MutedText>No issue has been scheduled or sent yet.</MutedText>}
      {issues?.map((issue) => (
        <Card key={issue.id} padding={4} radius={2} border>
          <Stack gap={4}>
            <Text weight="semibold">
              <EditLink id={issue.id} type={ISSUE_TYPE} title={issue.title} />
            </Text>
            <DeliveryProgress issue={issue} />
          </Stack>
        </Card>
      ))}
      <Row>
        {page > 1 && <Button text="Newer issues" mode="ghost" onClick={() => setPage(page - 1)} />}
        {issues?.length === ISSUE_PAGE_SIZE && (
          <Button text="Older issues" mode="ghost" onClick={() => setPage(page + 1)} />
        )}
      </Row>
    </ToolPage>
  )
}
