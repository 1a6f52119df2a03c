import { redirect } from '@remix-run/node'
import { resolveStudioPath } from '#core/features/staff/studio-path'
import { getSearchParams } from '#web/lib/query-string'

export function buildCookieHeaders(cookies: string[]): Headers {
  return new Headers(cookies.map((cookie): [string, string] => ['set-cookie', cookie]))
}

export function redirectToStudio(cookies: string[], origin: string | null = null): Response {
  return redirect(resolveStudioPath(origin), { status: 303, headers: buildCookieHeaders(cookies) })
}

/** Returns the token of a one-time link, or an empty string. */
export function getTokenParameter(request: Request): string {
  return getSearchParams(request).get('token') ?? ''
}
