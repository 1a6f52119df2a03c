import { isRouteErrorResponse, Link, useLocation, useRouteError } from '@remix-run/react'
import type { ReactNode } from 'react'
import type { LinkTarget } from '#web/ui/layout'
import { SearchBox } from './search-box'

interface NotFoundContent {
  title: string
  text: string
  links: LinkTarget[]
}

const DEFAULT_NOT_FOUND_CONTENT: NotFoundContent = {
  title: '404 Page Not Found',
  text: 'The link may be mistyped, or the page may have moved. Try a search, or start from one of these.',
  links: [
    { to: '/', label: 'Home' },
    { to: '/news', label: 'Latest News' },
    { to: '/tutorials', label: 'Tutorials' },
    { to: '/resources/glossary', label: 'Glossary' },
  ],
}

/** A route's error boundary. `notFoundContent` is displayed for a 404. */
export function ErrorPage({
  notFoundContent = DEFAULT_NOT_FOUND_CONTENT,
}: {
  notFoundContent?: NotFoundContent
}): ReactNode {
  const error = useRouteError()
  const { pathname, search } = useLocation()
  const isNotFound = isRouteErrorResponse(error) && error.status === 404
  return (
    <div className="page-width max-w-2xl space-y-6 py-20 sm:py-28">
      <h1 className="headline text-title">{isNotFound ? notFoundContent.title : 'Something went wrong'}</h1>
      <p className="text-lg text-muted">
        {isNotFound ? notFoundContent.text : 'We could not load this page. Try again in a moment.'}
      </p>
      {isNotFound && <SearchBox label="Search for the page" />}
      <div className="flex flex-wrap gap-3">
        {isNotFound ? (
          notFoundContent.links.map(({ to, label }) => (
            <Link key={to} to={to} className="button first:border-brand first:bg-brand first:text-on-brand">
              {label}
            </Link>
          ))
        ) : (
          <a href={pathname.replace(/^\/+/, '/') + search} className="button button-primary">
            Try again
          </a>
        )}
      </div>
    </div>
  )
}
