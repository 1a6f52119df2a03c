import { useEffect, useRef, type ReactNode } from 'react'
import type { SiteContext } from '#core/site-context'
import { FormError } from '#web/ui/field'
import { findFormFailure, type FormOutcome } from './mail-request'

/** Confirms a submission. Takes focus, which the submit button lost when it was disabled. */
export function SuccessNote({
  mail,
  children,
}: {
  mail: SiteContext['mailMode']
  children: ReactNode
}): ReactNode {
  const containerRef = useRef<HTMLDivElement>(null)
  useEffect(() => containerRef.current?.focus(), [])
  return (
    <div
      ref={containerRef}
      tabIndex={-1}
      role="status"
      className="space-y-1 rounded-r-md border-l-4 border-green bg-green/10 px-4 py-3"
    >
      {children}
      {mail === 'test-mailbox' && (
        <p className="text-sm">
          This site is being tried out, so its mail goes to the{' '}
          <a href="/studio/mail" className="link">
            test mailbox in the Studio
          </a>
          .
        </p>
      )}
    </div>
  )
}

interface Props {
  outcome: FormOutcome | undefined
  sentMessage: ReactNode
  /** Shown when no mail transport is configured. */
  queuedMessage: ReactNode
}

export function OutcomeNote({ outcome, sentMessage, queuedMessage }: Props): ReactNode {
  if (!outcome || 'fields' in outcome) return <FormError failure={findFormFailure(outcome)} />
  return (
    <SuccessNote mail={outcome.mail}>
      <p>{outcome.mail === 'unset' ? queuedMessage : sentMessage}</p>
    </SuccessNote>
  )
}
