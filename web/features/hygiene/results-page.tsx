import { Link } from '@remix-run/react'
import { CircleAlert, RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Assessment } from '#core/features/hygiene/assessment'
import { HYGIENE_LEVELS, type HygieneLevel } from '#schemas/features/hygiene/options'
import { formatCount } from '#schemas/format-number'
import type { DocumentFields } from '#schemas/index'
import type { FormOutcome } from '#web/features/audience/mail-request'
import { Badge, TONE_CLASSES, type Tone } from '#web/ui/badge'
import { Page, Section } from '#web/ui/layout'
import { LinkRow } from '#web/ui/links'
import { CheckList } from '#web/ui/lists'
import { ProgressBar } from '#web/ui/progress-bar'
import { GuideForm } from './guide-form'

const MAX_SUMMARY_ITEM_COUNT = 3
const LEVEL_TONES: Record<HygieneLevel, Tone> = {
  excellent: 'green',
  good: 'blue',
  fair: 'yellow',
  poor: 'orange',
  critical: 'red',
}

export type ResultsData = Assessment & Pick<DocumentFields<'hygienePage'>, 'header' | 'plan' | 'guide'>

function ScoreSummary({ score, level, strengths, improvements }: Assessment): ReactNode {
  const habitCountText = `${strengths.length} of ${formatCount(strengths.length + improvements.length, 'habit')}`
  return (
    <section aria-label="Your score" className="card space-y-6">
      <p className={`headline flex flex-wrap items-baseline gap-x-4 ${TONE_CLASSES[LEVEL_TONES[level]]}`}>
        <span className="text-display">{score}%</span>{' '}
        <span className="text-heading">{HYGIENE_LEVELS[level]}</span>
      </p>
      <ProgressBar label="Your score" value={score} text={habitCountText} />
      <div className="grid gap-6 sm:grid-cols-2">
        <CheckList
          title="Strengths"
          items={strengths.map(({ title }) => title)}
          maxCount={MAX_SUMMARY_ITEM_COUNT}
        />
        {improvements.length > 0 && (
          <div>
            <p className="kicker mb-2 text-muted">Areas for improvement</p>
            <ul className="space-y-1.5 text-[0.9375rem]">
              {improvements.slice(0, MAX_SUMMARY_ITEM_COUNT).map(({ id, title }) => (
                <li key={id} className="flex gap-2">
                  <CircleAlert className="mt-0.5 text-orange" /> {title}
                </li>
              ))}
              {improvements.length > MAX_SUMMARY_ITEM_COUNT && (
                <li className="text-sm text-muted">{`+${improvements.length - MAX_SUMMARY_ITEM_COUNT} more`}</li>
              )}
            </ul>
          </div>
        )}
      </div>
    </section>
  )
}

function ImprovementPlan({ improvements }: Pick<Assessment, 'improvements'>): ReactNode {
  return (
    <ol className="space-y-7">
      {improvements.map(({ id, title, points, steps, guide }, index) => (
        <li key={id} className="flex gap-4">
          <span
            aria-hidden
            className="flex size-8 shrink-0 items-center justify-center rounded-full bg-brand font-bold text-on-brand"
          >
            {index + 1}
          </span>
          <div>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <h3 className="headline text-subheading">{title}</h3>
              <Badge tone="blue">+{formatCount(points, 'point')}</Badge>
            </div>
            <ul className="mt-2 list-disc space-y-1 pl-5">
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ul>
            <LinkRow subject={title} links={{ 'Read more': guide }} />
          </div>
        </li>
      ))}
    </ol>
  )
}

export function ResultsPage({
  header,
  plan,
  guide,
  actionData,
  ...result
}: ResultsData & { actionData?: FormOutcome }): ReactNode {
  const { score, level, strengths, improvements, recommendations } = result
  const retakeLink = (
    <Link to="/cyber-hygiene" className="button not-printed">
      <RotateCcw /> Retake Assessment
    </Link>
  )
  return (
    <Page title="Your Results" above={header.title} aside={retakeLink}>
      <div className="with-sidebar">
        <div className="space-y-12">
          <ScoreSummary {...result} />
          {improvements.length > 0 && (
            <Section {...plan}>
              <ImprovementPlan improvements={improvements} />
            </Section>
          )}
          {recommendations.length > 0 && (
            <Section title="Recommendations">
              <CheckList items={recommendations} />
            </Section>
          )}
        </div>
        <GuideForm
          {...guide}
          result={{ score, level, checked: strengths.map(({ id }) => id) }}
          actionData={actionData}
        />
      </div>
    </Page>
  )
}
