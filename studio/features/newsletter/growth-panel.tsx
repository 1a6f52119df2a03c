import { Flex, Grid, Heading, Stack } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import type { GrowthDay } from '#core/features/newsletter/growth'
import { SUBSCRIBER_STATUSES } from '#schemas/features/newsletter/options'
import { formatCount, formatNumber } from '#schemas/format-number'
import { listOptionValues } from '#schemas/options'
import { staffApi, useStaffData } from '#studio/staff-api'
import { formatLocalDate } from '#studio/ui/date-format'
import { MutedText, Notice, Panel } from '#studio/ui/layout'
import { ToggleGroup } from '#studio/ui/toggle-group'

const PERIOD_LABELS = { '30': '30 days', '90': '90 days', '365': 'A year' }
const DEFAULT_PERIOD = '90'
const CHART_HEIGHT_PX = 150
const CHART_COLOR = 'var(--card-link-color, #4a7fe0)'

function formatUtcDay(day = ''): string {
  return formatLocalDate(day, 'UTC')
}

function GrowthChart({ days }: { days: GrowthDay[] }): ReactNode {
  const maxTotal = Math.max(...days.map(({ total }) => total))
  const formatSum = (name: 'joined' | 'left'): string =>
    formatNumber(days.reduce((count, day) => count + day[name], 0))
  const polylinePoints = days
    .map(({ total }, index) => `${index},${100 - (100 * total) / (maxTotal || 1)}`)
    .join(' ')
  const lastIndex = days.length - 1
  return (
    <Stack gap={3}>
      <MutedText>Highest: {formatCount(maxTotal, 'subscriber')}</MutedText>
      <svg
        role="img"
        aria-label={`Subscribers by day, from ${days[0]?.total} to ${days[lastIndex]?.total}`}
        viewBox={`0 0 ${lastIndex} 100`}
        preserveAspectRatio="none"
        style={{
          width: '100%',
          height: CHART_HEIGHT_PX,
          overflow: 'visible',
          borderTop: '1px dashed var(--card-border-color)',
        }}
      >
        <polygon points={`0,100 ${polylinePoints} ${lastIndex},100`} fill={CHART_COLOR} opacity={0.15} />
        <polyline
          points={polylinePoints}
          fill="none"
          stroke={CHART_COLOR}
          strokeWidth={2}
          vectorEffect="non-scaling-stroke"
        />
        {days.map(({ day, total, joined, left }, index) => (
          <rect key={day} x={index - 0.5} width={1} height={100} fill="transparent">
            <title>{`${formatUtcDay(day)}: ${formatCount(total, 'subscriber')} (${joined} joined, ${left} left)`}</title>
          </rect>
        ))}
      </svg>
      <Flex justify="space-between" gap={3}>
        <MutedText>{formatUtcDay(days[0]?.day)}</MutedText>
        <MutedText>
          {formatSum('joined')} joined, {formatSum('left')} left
        </MutedText>
        <MutedText>{formatUtcDay(days[lastIndex]?.day)}</MutedText>
      </Flex>
    </Stack>
  )
}

export function GrowthPanel(): ReactNode {
  const [period, setPeriod] = useState<keyof typeof PERIOD_LABELS>(DEFAULT_PERIOD)
  // The counts are the same for every period. A constant key keeps the panel mounted while another period loads.
  const { data } = useStaffData(staffApi.audience.subscribers.growth, { query: { days: DEFAULT_PERIOD } })
  const { data: periodData, error } = useStaffData(staffApi.audience.subscribers.growth, {
    query: { days: period },
  })
  if (!data) return null
  return (
    <Panel title="Growth">
      <Grid gridTemplateColumns={[2, 2, 4]} gap={4}>
        {listOptionValues(SUBSCRIBER_STATUSES).map((status) => (
          <Stack key={status} gap={3}>
            <Heading as="p" size={3}>
              {formatNumber(data.counts[status])}
            </Heading>
            <MutedText>{SUBSCRIBER_STATUSES[status]}</MutedText>
          </Stack>
        ))}
      </Grid>
      <ToggleGroup options={PERIOD_LABELS} value={period} onChange={setPeriod} />
      <div style={{ minHeight: CHART_HEIGHT_PX }}>
        {periodData ? (
          <GrowthChart days={periodData.days} />
        ) : (
          error && <Notice tone="critical">{error}</Notice>
        )}
      </div>
    </Panel>
  )
}
