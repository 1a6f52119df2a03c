import type { ReactNode } from 'react'
import type { ArchivedIssue } from '#core/features/newsletter/archive'
import type { Heading } from '#schemas/objects/page-copy'
import { Page } from '#web/ui/layout'
import { Prose } from '#web/ui/prose'
import { Time } from '#web/ui/time'
import { SignUpForm } from './sign-up-form'

export type IssueData = Omit<ArchivedIssue, 'blocks'> & { html: string; signUp: Heading }

export function IssuePage({ title, preheader, sentAt, html, signUp }: IssueData): ReactNode {
  return (
    <Page
      title={title}
      text={preheader}
      back={{ to: '/newsletter', label: 'All issues' }}
      above={<Time iso={sentAt} />}
    >
      <Prose html={html} className="max-w-3xl" />
      <SignUpForm {...signUp} />
    </Page>
  )
}
