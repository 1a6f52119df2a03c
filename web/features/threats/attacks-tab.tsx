import { Link } from '@remix-run/react'
import type { ReactNode } from 'react'
import type { ThreatAnalysis } from '#core/features/threats/analysis'
import type { AttackSummary } from '#core/features/threats/charts'
import type { Attack } from '#core/features/threats/threat'
import { ATTACK_ORIGINS, type AttackOrigin } from '#schemas/features/threats/options'
import { useQueryLink } from '#web/lib/query-string'
import { EmptyState } from '#web/ui/layout'
import { ThreatAnalytics } from './analytics'
import { AttackMap } from './attack-map'

function OriginSelector({
  summaries,
  selected,
}: {
  summaries: AttackSummary[]
  selected?: AttackSummary
}): ReactNode {
  const buildLink = useQueryLink()
  if (summaries.length < 2) return null
  return (
    <nav aria-label="Attacks to count" className="mb-6 flex flex-wrap gap-2">
      {summaries.map(({ origin }) => (
        <Link
          key={origin}
          to={buildLink({ data: origin })}
          preventScrollReset
          aria-current={origin === selected?.origin || undefined}
          className="button"
        >
          {ATTACK_ORIGINS[origin]}
        </Link>
      ))}
    </nav>
  )
}

interface Props {
  tab: 'map' | 'analytics'
  analysis: ThreatAnalysis
  origin: AttackOrigin
  attacks: Attack[]
}

/** The map and analytics tabs, which count the attacks from the selected `origin`. */
export function AttacksTab({ tab, analysis, origin, attacks }: Props): ReactNode {
  const summary = analysis.attacks.find((candidate) => candidate.origin === origin)
  // The analytics tab also counts threats, so it renders without attack data.
  if (!summary && (tab === 'map' || analysis.tallies.length === 0))
    return (
      <EmptyState
        title="No Attacks on Record"
        text="They will appear here once a source or an editor adds one."
      />
    )
  return (
    <>
      <OriginSelector summaries={analysis.attacks} selected={summary} />
      {tab === 'map' && summary ? (
        <AttackMap summary={summary} attacks={attacks} />
      ) : (
        <ThreatAnalytics analysis={analysis} summary={summary} />
      )}
    </>
  )
}
