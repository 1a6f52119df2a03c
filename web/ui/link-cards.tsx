import { ArrowRight, ArrowUpRight } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Heading, LinkCardData } from '#schemas/objects/page-copy'
import { Section } from './layout'
import { AnyLink } from './links'

export function LinkCardGrid({
  linkCards,
  heading: Title = 'h3',
}: {
  linkCards: LinkCardData[]
  heading?: 'h2' | 'h3'
}): ReactNode {
  return (
    <ul
      className={`grid gap-4 empty:hidden ${linkCards.length % 3 === 0 ? 'md:grid-cols-3' : 'sm:grid-cols-2 lg:grid-cols-4'}`}
    >
      {linkCards.map(({ key, title, text, href }) => (
        <li key={key} className="relative rounded-lg bg-wash p-5">
          <Title className="headline text-subheading">
            <AnyLink href={href} className="card-link flex items-center justify-between gap-3">
              {title}
              {href.startsWith('/') ? (
                <ArrowRight className="size-5 text-brand" />
              ) : (
                <ArrowUpRight className="size-5 text-brand" />
              )}
            </AnyLink>
          </Title>
          {text && <p className="mt-2 text-[0.9375rem] text-muted">{text}</p>}
        </li>
      ))}
    </ul>
  )
}

export function LinkCardSection({
  heading,
  linkCards,
}: {
  heading: Heading
  linkCards: LinkCardData[]
}): ReactNode {
  return (
    linkCards.length > 0 && (
      <Section {...heading}>
        <LinkCardGrid linkCards={linkCards} />
      </Section>
    )
  )
}
