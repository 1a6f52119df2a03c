import { DAY, SECOND } from '#core/lib/time'

/**
 * The absolute lifetime of each cookie, not extended by use. `device` identifies a browser that has signed in before.
 */
export const COOKIE_TTL_MS = { staff: 30 * DAY, device: 365 * DAY }

type CookieKind = keyof typeof COOKIE_TTL_MS

/** Browsers let no other host, including a subdomain, set a cookie with this prefix. */
const HOST_COOKIE_PREFIX = '__Host-'

function getCookiePrefix(siteUrl: string): string {
  return siteUrl.startsWith('https:') ? HOST_COOKIE_PREFIX : ''
}

function formatCredential(prefix: string, secret: string): string {
  return prefix ? `${prefix} ${secret}` : secret
}

/**
 * Returns what `readAuthCookie` will return for `secret`. It includes the prefix, so the secret is invalid in an
 * unprefixed cookie.
 */
export function getCookieCredential(siteUrl: string, secret: string): string {
  return formatCredential(getCookiePrefix(siteUrl), secret)
}

export function readAuthCookie(
  kind: CookieKind,
  cookieHeader: string | null | undefined,
): string | undefined {
  for (const prefix of [HOST_COOKIE_PREFIX, '']) {
    const secret = cookieHeader?.match(`(?:^|; *)${prefix}cybersafe_${kind}=([\\w-]+)`)?.[1]
    if (secret) return formatCredential(prefix, secret)
  }
  return undefined
}

/** Returns the Set-Cookie value that stores `secret`, or clears the cookie if `secret` is undefined. */
export function serializeAuthCookie(kind: CookieKind, siteUrl: string, secret?: string): string {
  const prefix = getCookiePrefix(siteUrl)
  const maxAgeSeconds = secret ? COOKIE_TTL_MS[kind] / SECOND : 0
  return `${prefix}cybersafe_${kind}=${secret ?? ''}; Path=/; Max-Age=${maxAgeSeconds}; HttpOnly; SameSite=Lax${prefix && '; Secure'}`
}
