import {
  finishSignIn,
  getTwoFactorChallenge,
  signIn,
  type SignInResult,
  type TwoFactorChallenge,
} from '#core/auth/sign-in'
import { getSingleton } from '#core/catalog/content'
import { buildAuthenticatorSetup, type AuthenticatorSetup } from '#core/features/staff/authenticator-setup'
import { resolveStudioPath } from '#core/features/staff/studio-path'
import { isAppError } from '#core/lib/errors'
import type { SiteContext } from '#core/site-context'
import { handleForm, type FormFailure } from '#web/lib/form.server'
import { getSearchParams } from '#web/lib/query-string'
import { buildCookieHeaders, redirectToStudio } from './studio-redirect.server'

export interface CodeStep {
  ticket: string
  setUp?: AuthenticatorSetup
  failure?: FormFailure
}

export interface RecoveryCodesStep {
  recoveryCodes: string[]
  next: string
}

async function buildCodeStep(
  { content }: SiteContext,
  { ticket: token, setUp }: TwoFactorChallenge,
): Promise<CodeStep> {
  const { name } = getSingleton(content, 'siteSettings')
  return { ticket: token, setUp: setUp && (await buildAuthenticatorSetup(setUp.secret, name, setUp.email)) }
}

function createSignInResponse(request: Request, { cookies, recoveryCodes }: SignInResult): Response {
  const origin = getSearchParams(request).get('origin')
  if (!recoveryCodes) return redirectToStudio(cookies, origin)
  const step: RecoveryCodesStep = { recoveryCodes, next: resolveStudioPath(origin) }
  return Response.json(step, { headers: buildCookieHeaders(cookies) })
}

/** Verifies a password or a two-factor code, and returns a redirect to the Studio or the next sign-in step. */
export function handleLogin(site: SiteContext, request: Request): Promise<Response | CodeStep> {
  return handleForm(request, async ({ ticket: token, code = '', ...credentials }) => {
    if (!token) {
      const step = await signIn(site, credentials, request.headers)
      return 'cookies' in step ? createSignInResponse(request, step) : buildCodeStep(site, step)
    }
    try {
      return createSignInResponse(request, await finishSignIn(site, token, code, request.headers))
    } catch (error) {
      if (!isAppError(error) || !error.fields?.code) throw error
      const failure: FormFailure = { message: error.message, fields: error.fields, values: {} }
      const step = await buildCodeStep(site, await getTwoFactorChallenge(site, token))
      return Response.json({ ...step, failure }, { status: error.status })
    }
  })
}
