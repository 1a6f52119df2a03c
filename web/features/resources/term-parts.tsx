import type { ReactNode } from 'react'
import type { Term } from '#core/features/resources/glossary'
import { TERM_DIFFICULTIES } from '#schemas/options'
import { Badge } from '#web/ui/badge'
import { PageLink } from '#web/ui/links'
import { Chips } from '#web/ui/lists'

const DIFFICULTY_TONES = { basic: 'green', intermediate: 'yellow', advanced: 'red' } as const

export function formatTermName({ term, acronym }: Term): string {
  return acronym ? `${term} (${acronym})` : term
}

export function TermBadges({ term }: { term: Term }): ReactNode {
  return (
    <>
      <Badge>{term.category}</Badge>
      <Badge tone={DIFFICULTY_TONES[term.difficulty]}>{TERM_DIFFICULTIES[term.difficulty]}</Badge>
    </>
  )
}

export function TermDetails({ term: { examples, related } }: { term: Term }): ReactNode {
  const links = related.map(({ term, path }) => (
    <PageLink key={path} href={path} className="link inline-block py-0.5">
      {term}
    </PageLink>
  ))
  return (
    <>
      {examples.length > 0 && (
        <ul
          aria-label="Examples"
          className="space-y-1 border-l-3 border-gold pl-3 text-[0.9375rem] text-muted"
        >
          {examples.map((example) => (
            <li key={example}>{example}</li>
          ))}
        </ul>
      )}
      <Chips title="Related terms" items={links} />
    </>
  )
}
