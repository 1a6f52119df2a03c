import type { ReactNode } from 'react'
import type { FormFailure } from '#web/lib/form.server'
import { FormError } from '#web/ui/field'

interface CardProps {
  title: string
  text: string
  children: ReactNode
}

export function StaffCard({ title, text, children }: CardProps): ReactNode {
  return (
    <div className="page-width max-w-lg py-12 sm:py-20">
      <div className="card space-y-5 sm:p-8">
        <div>
          <h1 className="headline text-heading">{title}</h1>
          <p className="mt-2 text-muted">{text}</p>
        </div>
        {children}
      </div>
    </div>
  )
}

interface FormProps extends CardProps {
  submitLabel: string
  failure?: FormFailure
}

/** A native form, because the Studio is a separate app and sign-in ends in a full page load. */
export function StaffForm({ submitLabel, failure, children, ...cardProps }: FormProps): ReactNode {
  return (
    <StaffCard {...cardProps}>
      <form method="post" className="space-y-5">
        <FormError failure={failure} />
        {children}
        <button className="button button-primary w-full">{submitLabel}</button>
      </form>
    </StaffCard>
  )
}
