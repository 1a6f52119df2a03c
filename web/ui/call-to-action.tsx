import type { ReactNode } from 'react'
import type { LinkTarget } from './layout'
import { AnyLink } from './links'

interface Props {
  title: string
  text?: string
  primaryLink: LinkTarget
  secondaryLink: LinkTarget
}

/** The banner at the end of a page. */
export function CallToAction({ title, text, primaryLink, secondaryLink }: Props): ReactNode {
  return (
    <section className="on-navy flex flex-wrap items-center justify-between gap-6 rounded-lg p-6 sm:p-10">
      <div className="max-w-xl">
        <h2 className="headline text-heading">{title}</h2>
        {text && <p className="mt-2 text-mist">{text}</p>}
      </div>
      <div className="flex flex-wrap gap-3 max-sm:w-full max-sm:*:grow">
        <AnyLink href={primaryLink.to} className="button button-gold">
          {primaryLink.label}
        </AnyLink>
        <AnyLink href={secondaryLink.to} className="button hover:bg-white/12">
          {secondaryLink.label}
        </AnyLink>
      </div>
    </section>
  )
}
