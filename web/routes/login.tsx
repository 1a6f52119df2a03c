import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useActionData } from '@remix-run/react'
import type { ReactNode } from 'react'
import { hasAdmin } from '#core/features/staff/first-admin'
import type { RouteHandle } from '#core/lib/route-handle'
import { handleLogin, type CodeStep, type RecoveryCodesStep } from '#web/features/staff/log-in.server'
import { CodeForm, PasswordForm, RecoveryCodes } from '#web/features/staff/login-forms'
import type { FormFailure } from '#web/lib/form.server'
import { createMetaFunction } from '#web/lib/meta'
import { usePageData } from '#web/lib/page-data'
import { getSearchParams } from '#web/lib/query-string'

export const handle: RouteHandle = { cache: 'none' }

export async function loader({ request, context }: LoaderFunctionArgs): Promise<{ text: string }> {
  if (getSearchParams(request).has('expired'))
    return { text: 'Your sign-in has ended. Sign in again to carry on where you were.' }
  if (getSearchParams(request).has('chosen'))
    return { text: 'Your password is set. Sign in with it, and have your phone ready.' }
  if (await hasAdmin(context.site.db))
    return { text: 'For staff. If you have lost your password, ask an admin for a reset link.' }
  return { text: 'There is no admin yet. Make one with the link that the server printed when it started.' }
}

export function action({ request, context }: ActionFunctionArgs): Promise<Response | CodeStep> {
  return handleLogin(context.site, request)
}

export const meta = createMetaFunction(() => ({ title: 'Sign in', noindex: true }))

export default function Login(): ReactNode {
  const { text } = usePageData<typeof loader>()
  const result = useActionData() as FormFailure | CodeStep | RecoveryCodesStep | undefined
  if (result && 'ticket' in result) return <CodeForm {...result} />
  if (result && 'recoveryCodes' in result) return <RecoveryCodes {...result} />
  return <PasswordForm text={text} failure={result} />
}
