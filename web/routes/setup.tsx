import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useActionData } from '@remix-run/react'
import type { ReactNode } from 'react'
import { startSession } from '#core/auth/sessions'
import { createFirstAdmin, isSetupLinkValid } from '#core/features/staff/first-admin'
import type { RouteHandle } from '#core/lib/route-handle'
import { ErrorPage } from '#web/features/shell/error-page'
import { NewPasswordField } from '#web/features/staff/login-forms'
import { StaffForm } from '#web/features/staff/staff-form'
import { getTokenParameter, redirectToStudio } from '#web/features/staff/studio-redirect.server'
import { handleForm, type FormFailure } from '#web/lib/form.server'
import { createMetaFunction } from '#web/lib/meta'
import { createNotFoundResponse } from '#web/lib/routing.server'
import { TextField } from '#web/ui/field'

export const handle: RouteHandle = { cache: 'none' }

const EXPIRED_LINK_CONTENT = {
  title: 'This link no longer works',
  text: 'It has been used or has expired. While there is no admin, the server prints a new one each time it starts.',
  links: [{ to: '/login', label: 'Sign in' }],
}

export async function loader({ request, context }: LoaderFunctionArgs): Promise<null> {
  if (!(await isSetupLinkValid(context.site.db, getTokenParameter(request)))) throw createNotFoundResponse()
  return null
}

export function action({ request, context: { site } }: ActionFunctionArgs): Promise<Response> {
  return handleForm(request, async (values) => {
    const admin = await createFirstAdmin(site.db, getTokenParameter(request), values)
    site.logEvent('first-admin', { staffId: admin.id, outcome: 'accepted' })
    return redirectToStudio(await startSession(site, admin.id, request.headers))
  })
}

export const meta = createMetaFunction(
  () => ({ title: 'Make the first admin', noindex: true }),
  EXPIRED_LINK_CONTENT.title,
)

export default function Setup(): ReactNode {
  const failure = useActionData() as FormFailure | undefined
  return (
    <StaffForm
      title="Make the first admin"
      text="This account can do everything on the site."
      submitLabel="Create account"
      failure={failure}
    >
      <TextField name="name" label="Name" autoComplete="name" failure={failure} />
      <TextField name="email" label="Email" type="email" autoComplete="username" required failure={failure} />
      <NewPasswordField failure={failure} />
    </StaffForm>
  )
}

export function ErrorBoundary(): ReactNode {
  return <ErrorPage notFoundContent={EXPIRED_LINK_CONTENT} />
}
