import { Badge, Button, Card, Flex, Stack, Text, useToast, type BadgeTone } from '@sanity/ui'
import { parseResponse } from 'hono/client'
import { useState, type ReactNode } from 'react'
import { IntentLink } from 'sanity/router'
import type { SourceStatus } from '#core/features/sources/status'
import { formatCount } from '#schemas/format-number'
import { staffApi, useStaffData } from '#studio/staff-api'
import { formatLocalDateTime } from '#studio/ui/date-format'
import { EditLink } from '#studio/ui/edit-link'
import { MutedText, Notice } from '#studio/ui/layout'
import { ToolPage } from '#studio/ui/tool-page'

const HEALTH_BADGES: Record<SourceStatus['health'], [string, BadgeTone]> = {
  working: ['Working', 'positive'],
  failing: ['Failing', 'critical'],
  waiting: ['Not fetched yet', 'default'],
  off: ['Switched off', 'default'],
  imported: ['Imported from a file', 'primary'],
}

function SourceCard({ source, fetching }: { source: SourceStatus; fetching: boolean }): ReactNode {
  const { id, title, url, document, health, succeededAt, failedAt, error, asOf, count } = source
  const [isBusy, setBusy] = useState(false)
  const toast = useToast()
  const [label, tone] = HEALTH_BADGES[health]

  async function fetchSource(): Promise<void> {
    setBusy(true)
    const { result, detail } = await parseResponse(
      staffApi.sources[':id'].fetch.$post({ param: { id: encodeURIComponent(id) } }),
    ).catch(({ message }: Error) => ({ result: 'failed', detail: message }))
    toast.push({
      status: result === 'failed' ? 'error' : 'success',
      title: `${title}: ${result}`,
      description: detail,
    })
    setBusy(false)
  }

  const dataSummary = [formatCount(count ?? 0, 'entry', 'entries'), asOf && `data of ${asOf.slice(0, 10)}`]
    .filter(Boolean)
    .join(', ')
  return (
    <Card
      as="section"
      aria-label={title}
      tone={health === 'failing' ? 'critical' : 'default'}
      padding={4}
      radius={2}
      border
    >
      <Flex gap={4} align="flex-start" justify="space-between" wrap="wrap">
        <Stack gap={3} flex={1} style={{ minWidth: '14rem', overflowWrap: 'anywhere' }}>
          <Flex gap={3} align="center" wrap="wrap">
            <Text weight="semibold">{document ? <EditLink {...document} title={title} /> : title}</Text>
            <Badge tone={tone}>{label}</Badge>
          </Flex>
          {url && <MutedText>{url}</MutedText>}
          <Text size={1}>
            Last success: {succeededAt ? `${formatLocalDateTime(succeededAt)} (${dataSummary})` : 'never'}
          </Text>
          <Text size={1}>Last error: {failedAt ? `${formatLocalDateTime(failedAt)}. ${error}` : 'none'}</Text>
        </Stack>
        {fetching && document && health !== 'off' && (
          <Button text="Fetch now" mode="ghost" loading={isBusy} onClick={() => void fetchSource()} />
        )}
      </Flex>
    </Card>
  )
}

export function SourcesTool(): ReactNode {
  const { data, error } = useStaffData(staffApi.sources, {}, 5_000)
  return (
    <ToolPage
      title="Outside sources"
      intro="A source that fails keeps its last good data on the site, and is tried again every 20 minutes."
      error={error}
    >
      {data?.fetching === false && (
        <Notice>
          The site fetches nothing, because its SOURCES setting is off. An admin can change that, or import
          the files.
        </Notice>
      )}
      <Text>
        <IntentLink intent="create" params={{ type: 'feedSource' }}>
          Add a feed
        </IntentLink>
      </Text>
      {data?.sources.map((source) => (
        <SourceCard key={source.id} source={source} fetching={data.fetching} />
      ))}
    </ToolPage>
  )
}
