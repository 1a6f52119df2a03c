import { Link } from '@remix-run/react'
import type { ReactNode } from 'react'
import type { ArchivePage as IssueListPage } from '#core/features/newsletter/archive'
import type { Heading } from '#schemas/objects/page-copy'
import type { FormOutcome } from '#web/features/audience/mail-request'
import { EmptyState, Page, Section } from '#web/ui/layout'
import { Pagination } from '#web/ui/pagination'
import { Time } from '#web/ui/time'
import { SignUpForm } from './sign-up-form'

export interface ArchiveData {
  header: Heading
  archive: Heading
  signUp: Heading
  /** Undefined while the database is unavailable. */
  pastIssues?: IssueListPage
}

function PastIssues({ issues, page, pages }: IssueListPage): ReactNode {
  if (issues.length === 0) return <EmptyState text="No issue has gone out yet. Sign up to get the first." />
  return (
    <>
      <ul className="mb-8 divide-y">
        {issues.map(({ path, title, preheader, sentAt }) => (
          <li
            key={path}
            className="relative grid items-baseline gap-x-8 gap-y-1 py-5 sm:grid-cols-[8rem_1fr]"
          >
            <p className="text-sm text-muted">
              <Time iso={sentAt} />
            </p>
            <div>
              <h3 className="headline text-subheading">
                <Link to={path} className="card-link">
                  {title}
                </Link>
              </h3>
              {preheader && <p className="mt-1 text-muted">{preheader}</p>}
            </div>
          </li>
        ))}
      </ul>
      <Pagination
        page={page}
        pageCount={pages}
        getPageHref={(targetPage) => `/newsletter?page=${targetPage}`}
      />
    </>
  )
}

export function ArchivePage({
  header,
  archive,
  signUp,
  pastIssues,
  actionData,
}: ArchiveData & { actionData?: FormOutcome }): ReactNode {
  return (
    <Page {...header}>
      <SignUpForm {...signUp} actionData={actionData} />
      <Section {...archive}>
        {pastIssues ? (
          <PastIssues {...pastIssues} />
        ) : (
          <EmptyState text="We cannot load past issues just now. Try again soon." />
        )}
      </Section>
    </Page>
  )
}
