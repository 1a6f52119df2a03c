import { Link } from '@remix-run/react'
import type { ReactNode } from 'react'
import type { TokenState } from '#core/features/newsletter/subscription'
import { createMetaFunction } from '#web/lib/meta'
import { usePageData } from '#web/lib/page-data'

export interface TokenPageData {
  state: TokenState
  title: string
  text: string
  button: string
}

// The URL contains a secret token, so the meta tags use a different path.
export const buildTokenPageMeta = createMetaFunction<() => TokenPageData>(({ title }) => ({
  title,
  path: '/newsletter',
  noindex: true,
}))

/** The target of a link in an email message. Mail scanners follow links, so only the POST changes state. */
export function TokenPage(): ReactNode {
  const { state, title, text, button } = usePageData<() => TokenPageData>()
  return (
    <div className="page-width max-w-xl space-y-5 py-16 text-center sm:py-24">
      <h1 className="headline text-title">{title}</h1>
      <p className="text-lg text-muted">{text}</p>
      {state === 'open' ? (
        <form method="post">
          <button className="button button-primary px-8">{button}</button>
        </form>
      ) : (
        <Link to="/newsletter" className="button">
          {button}
        </Link>
      )}
    </div>
  )
}

export type TokenPageTexts = Record<TokenState, Omit<TokenPageData, 'state'>>

export function createTokenPageResponse(texts: TokenPageTexts, state: TokenState): Response {
  return Response.json({ state, ...texts[state] }, { status: state === 'unknown' ? 404 : 200 })
}
