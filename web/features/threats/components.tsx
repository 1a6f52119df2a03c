import type { ReactNode } from 'react'
import type { Credit } from '#core/features/threats/credits'
import { formatDay } from '#core/features/threats/days'
import { SEVERITIES, THREAT_TYPES, type Severity, type ThreatType } from '#schemas/features/threats/options'
import { Badge, type Tone } from '#web/ui/badge'
import { ExternalLink } from '#web/ui/links'

export const SEVERITY_TONES: Record<Severity, Tone> = {
  critical: 'red',
  high: 'orange',
  medium: 'yellow',
  low: 'green',
}

export function DateLabel({ iso }: { iso: string }): ReactNode {
  return <time dateTime={iso.slice(0, 10)}>{formatDay(iso)}</time>
}

export function ThreatBadges({ severity, type }: { severity: Severity; type: ThreatType }): ReactNode {
  return (
    <>
      <Badge tone={SEVERITY_TONES[severity]}>{SEVERITIES[severity]}</Badge>
      <Badge>{THREAT_TYPES[type]}</Badge>
    </>
  )
}

export function formatLocation({ city, country }: { city: string | null; country: string }): string {
  return city ? `${city}, ${country}` : country
}

/** Shows the source and date of a panel's data. */
export function SourceCredits({
  credits,
  className = '',
}: {
  credits: (Credit | undefined)[]
  className?: string
}): ReactNode {
  const definedCredits = credits.filter((credit) => credit !== undefined)
  if (definedCredits.length === 0) return null
  return (
    <p className={`text-sm text-muted ${className}`}>
      {definedCredits.length === 1 ? 'Source: ' : 'Sources: '}
      {definedCredits.map(({ name, url, licence, asOf }, index) => (
        <span key={index}>
          {index > 0 && '; '}
          {url ? (
            <ExternalLink href={url} className="underline">
              {name}
            </ExternalLink>
          ) : (
            name
          )}
          {licence && ` (${licence})`}
          {url ? ', as of ' : ', up to '}
          <DateLabel iso={asOf} />
        </span>
      ))}
      .
    </p>
  )
}

export function Panel({
  title,
  text,
  children,
}: {
  title: string
  text?: string
  children: ReactNode
}): ReactNode {
  return (
    <section className="card min-w-0 space-y-4">
      <div>
        <h2 className="headline text-subheading">{title}</h2>
        {text && <p className="mt-1 text-sm text-muted first-letter:uppercase">{text}</p>}
      </div>
      {children}
    </section>
  )
}
