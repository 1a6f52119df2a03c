import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node'
import { useActionData } from '@remix-run/react'
import type { ReactNode } from 'react'
import { findOneTimeTokenOwner } from '#core/auth/one-time-tokens'
import { setPasswordWithToken } from '#core/auth/sign-in'
import type { RouteHandle } from '#core/lib/route-handle'
import { ErrorPage } from '#web/features/shell/error-page'
import { NewPasswordField } from '#web/features/staff/login-forms'
import { StaffForm } from '#web/features/staff/staff-form'
import {
  buildCookieHeaders,
  getTokenParameter,
  redirectToStudio,
} from '#web/features/staff/studio-redirect.server'
import { handleForm, type FormFailure } from '#web/lib/form.server'
import { createMetaFunction } from '#web/lib/meta'
import { usePageData } from '#web/lib/page-data'
import { createNotFoundResponse } from '#web/lib/routing.server'

export const handle: RouteHandle = { cache: 'none' }

const EXPIRED_LINK_CONTENT = {
  title: 'This link no longer works',
  text: 'It has been used or has expired. An admin can give you a new one.',
  links: [{ to: '/login', label: 'Sign in' }],
}

export async function loader({ request, context }: LoaderFunctionArgs): Promise<{ email: string }> {
  const tokenOwner = await findOneTimeTokenOwner(context.site.db, getTokenParameter(request), 'password')
  if (!tokenOwner) throw createNotFoundResponse()
  return { email: tokenOwner.email }
}

export function action({ request, context: { site } }: ActionFunctionArgs): Promise<Response> {
  return handleForm(request, async (values) => {
    const { cookies, isTwoFactorSetupRequired } = await setPasswordWithToken(
      site,
      getTokenParameter(request),
      values,
      request.headers,
    )
    if (!isTwoFactorSetupRequired) return redirectToStudio(cookies)
    return redirect('/login?chosen=yes', { status: 303, headers: buildCookieHeaders(cookies) })
  })
}

export const meta = createMetaFunction(
  () => ({ title: 'Choose your password', noindex: true }),
  EXPIRED_LINK_CONTENT.title,
)

export default function Welcome(): ReactNode {
  const { email } = usePageData<typeof loader>()
  const failure = useActionData() as FormFailure | undefined
  return (
    <StaffForm
      title="Choose your password"
      text={`You will sign in as ${email}.`}
      submitLabel="Open the Studio"
      failure={failure}
    >
      <input hidden readOnly autoComplete="username" value={email} />
      <NewPasswordField failure={failure} />
    </StaffForm>
  )
}

export function ErrorBoundary(): ReactNode {
  return <ErrorPage notFoundContent={EXPIRED_LINK_CONTENT} />
}
