import { useSearchParams } from '@remix-run/react'
import { useState, type ReactNode } from 'react'
import { SECOND } from '#core/lib/time'
import { usePolling } from '#web/lib/page-data'
import { buildUrl } from '#web/lib/query-string'
import { Page } from '#web/ui/layout'
import { RefreshButton, StaleNotice } from '#web/ui/polling'
import { Tabs } from '#web/ui/tabs'
import { AnalysisCard } from './analysis-card'
import { MAX_RECENT_ATTACK_COUNT } from './attack-map'
import { AttacksTab } from './attacks-tab'
import type { DashboardData } from './dashboard.server'
import { ThreatDialog } from './threat-dialog'
import { THREAT_PAGE_SIZE, ThreatList } from './threat-list'

const TABS = { threats: 'Threat Intelligence', map: 'Attack Map', analytics: 'Analytics' }

export function DashboardPage({
  header,
  filter,
  page,
  attackOrigin,
  openedThreat,
  isIncomplete,
  ...initialData
}: DashboardData): ReactNode {
  const [isAutoRefreshEnabled, setAutoRefreshEnabled] = useState(true)
  const getPollIntervalMs = (seconds: number): number | undefined =>
    isAutoRefreshEnabled ? seconds * SECOND : undefined
  const pagination = { limit: THREAT_PAGE_SIZE, offset: (page - 1) * THREAT_PAGE_SIZE }
  const threats = usePolling(
    buildUrl('/api/threat-intelligence', { ...filter, ...pagination }),
    initialData.threats,
    getPollIntervalMs(30),
  )
  const attacks = usePolling(
    buildUrl('/api/cyber-attacks', { origin: attackOrigin, limit: MAX_RECENT_ATTACK_COUNT }),
    initialData.attacks,
    getPollIntervalMs(15),
  )
  const analysis = usePolling('/api/ai-threat-analysis', initialData.analysis, getPollIntervalMs(60))
  const openedId = useSearchParams()[0].get('threat')
  const polls = [threats, attacks, analysis]

  const controls = (
    <div className="needs-script flex flex-wrap items-center gap-x-5 gap-y-2">
      <label className="flex min-h-11 cursor-pointer items-center gap-2 font-semibold">
        <input
          type="checkbox"
          checked={isAutoRefreshEnabled}
          onChange={({ target }) => setAutoRefreshEnabled(target.checked)}
          className="size-5 accent-brand"
        />
        Auto-refresh
      </label>
      <RefreshButton label="Refresh Now" polls={polls} />
    </div>
  )
  return (
    <Page {...header} aside={controls}>
      {isIncomplete && analysis.data === initialData.analysis && (
        <p className="card">We cannot load the outside sources just now, so only our own briefings show.</p>
      )}
      <AnalysisCard analysis={analysis.data} />
      <div id="dashboard">
        <Tabs label="Threat dashboard" tabs={TABS}>
          {(tab) =>
            tab === 'threats' ? (
              <ThreatList threats={threats.data} analysis={analysis.data} filter={filter} page={page} />
            ) : (
              <AttacksTab tab={tab} analysis={analysis.data} origin={attackOrigin} attacks={attacks.data} />
            )
          }
        </Tabs>
        {openedId && (
          <ThreatDialog
            key={openedId}
            id={openedId}
            initialThreat={[openedThreat ?? [], threats.data].flat().find(({ id }) => id === openedId)}
          />
        )}
        <StaleNotice isStale={polls.some(({ stale }) => stale)} />
      </div>
    </Page>
  )
}
