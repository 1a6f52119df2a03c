import type { ReactNode } from 'react'
import type { SiteContext } from '#core/site-context'
import { Notice } from '#studio/ui/layout'

export function MailModeNotice({ mode }: { mode: SiteContext['mailMode'] | undefined }): ReactNode {
  if (!mode || mode === 'smtp') return null
  return (
    <Notice>
      {mode === 'unset'
        ? 'This site cannot send mail yet, so sign-ups, guides and notices of enquiries are waiting.'
        : 'The site is being tried out. Mail goes to the test mailbox under Mail, and will never reach a real address.'}{' '}
      To send real mail, whoever runs the server must set SMTP_URL and MAIL_FROM and restart it.
    </Notice>
  )
}
